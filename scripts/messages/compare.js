import { parse } from '@messageformat/parser';
import { TAG, valuesOf } from './catalog.js';

/** Enough to meet every plural form but those for millions, which may fall to `other`. */
const COUNTS = Array.from({ length: 200 }, (_, count) => count);

/** Every token of a message, however deep. */
function tokensIn(tokens) {
  return tokens.flatMap((token) => [token, ...(token.cases ?? []).flatMap((branch) => tokensIn(branch.tokens))]);
}

function differences(what, found, wanted) {
  return [
    ...wanted.filter((name) => !found.includes(name)).map((name) => `lacks the ${what} ${name}`),
    ...found
      .filter((name) => !wanted.includes(name))
      .map((name) => `has the ${what} ${name}, which the English has not`),
  ];
}

function namesIn(source, areTags) {
  return [...valuesOf(source)].filter(([, kind]) => (kind === 'tag') === areTags).map(([name]) => name);
}

function tagFaults(source) {
  const open = [];
  for (const [, closes, name] of source.matchAll(TAG)) {
    if (!closes) open.push(name);
    else if (open.pop() !== name) return [`closes <${name}> out of turn`];
  }
  return open.map((name) => `never closes <${name}>`);
}

function choicesIn(tokens) {
  const selects = tokens.filter(({ type }) => type === 'select');
  return [...new Set(selects.flatMap(({ arg, cases }) => cases.map(({ key }) => `${key} of ${arg}`)))];
}

/** A plural that has only numbers of its own, such as `=2`, picks among sentences, and needs just what the English has. */
function pluralFaults(tokens, english, locale) {
  const rules = new Intl.PluralRules(locale);
  const { pluralCategories } = rules.resolvedOptions();
  const keysOf = ({ cases }) => cases.map(({ key }) => key);
  const plurals = (all) => all.filter(({ type }) => type === 'plural');
  const counted = (all) => [...new Set(plurals(all).map(({ arg }) => arg))];
  const dropped = counted(english).filter(
    (name) => !counted(tokens).includes(name) && tokens.some(({ arg }) => arg === name),
  );
  const ofForms = plurals(tokens).flatMap((plural) => {
    const keys = keysOf(plural);
    const theirs = plurals(english).flatMap((other) => (other.arg === plural.arg ? keysOf(other) : []));
    const exact = theirs.filter((key) => key.startsWith('='));
    const onlyPicks = exact.length > 0 && !theirs.includes('one') && !tokensIn([plural]).some(isCount);
    const needed = onlyPicks ? [] : COUNTS.filter((count) => !keys.includes(`=${count}`)).map((n) => rules.select(n));
    return [
      ...[...new Set([...exact, ...needed, 'other'])]
        .filter((key) => !keys.includes(key) && !(key === '=1' && keys.includes('one')))
        .map((key) => `lacks the plural form ${key} of ${plural.arg}`),
      ...keys
        .filter((key) => !key.startsWith('=') && !pluralCategories.includes(key))
        .map((key) => `has the plural form ${key}, which its language has not`),
    ];
  });
  return [...dropped.map((name) => `lacks the plural of ${name}`), ...ofForms];
}

function isCount({ type }) {
  return type === 'octothorpe';
}

/** A value that may be a text cannot be counted, and one that is written as a number must stay so. */
function kindFaults(source, english) {
  const theirs = valuesOf(english);
  return [...valuesOf(source)]
    .filter(([name, kind]) => kind !== 'text' && theirs.has(name) && theirs.get(name) !== kind)
    .map(([name, kind]) => `takes ${name} as a ${kind}, which it is not in the English`);
}

function numeralsIn(tokens) {
  return tokens.flatMap(({ type, value }) => (type === 'content' && value.match(/\d+/g)) || []);
}

/** Mathematics goes into a wording as a value, which follows the reader's notation and keeps its order in Arabic. */
export function mathematicsFaults(source) {
  const found = /[×÷√]|[\d}] ?[+−=*] ?[\d{]|[\u0660-\u0669]/.exec(source.replace(/=\d+\s*\{/g, ''));
  return found ? [`has “${found[0]}” in its words, where only a value or Western digits can stand`] : [];
}

/** What is wrong with the translation of one message. */
export function faultsOfTranslation(source, english, locale) {
  if (typeof source !== 'string' || source === '') return ['is not a text'];
  let tokens;
  try {
    tokens = tokensIn(parse(source));
  } catch (error) {
    return [`is not in ICU syntax: ${error.message.split('\n')[0]}`];
  }
  const theirs = tokensIn(parse(english));
  return [
    ...differences('value', namesIn(source, false), namesIn(english, false)),
    ...differences('tag', namesIn(source, true), namesIn(english, true)),
    ...tagFaults(source),
    ...mathematicsFaults(source),
    // They belong to an example, or state a rule.
    ...[...new Set(numeralsIn(theirs))]
      .filter((numeral) => !numeralsIn(tokens).includes(numeral))
      .map((numeral) => `lacks the number ${numeral}`),
    ...kindFaults(source, english),
    ...differences('choice', choicesIn(tokens), choicesIn(theirs)),
    ...pluralFaults(tokens, theirs, locale),
    ...tokens
      .filter(
        ({ type, key, param }) => type === 'selectordinal' || (type === 'function' && (key !== 'number' || param)),
      )
      .map(({ arg }) => `formats ${arg} in a way that pages cannot`),
  ];
}

/** What is wrong with one file of a language, beside the English file. Each is an object of messages by their IDs. */
export function faultsOfFile(translated, english, locale) {
  return [
    ...Object.keys(translated).flatMap((id) => (id in english ? [] : `${id} is not in the English file`)),
    ...Object.entries(english).flatMap(([id, source]) =>
      (id in translated ? faultsOfTranslation(translated[id], source, locale) : ['is missing']).map(
        (fault) => `${id} ${fault}`,
      ),
    ),
  ];
}
