import { expect, it } from 'vitest';
import { faultsOfFile, faultsOfTranslation } from '../../scripts/messages/compare.js';
import { message } from '../../src/core/message.ts';
import { inLanguage } from '../../src/language/in-language.ts';
import { languageOf } from '../../src/language/languages.ts';
import { say } from '../../src/language/say.ts';

const POINTS = '{n, plural, one {# point} other {# points}}';
const CHOICE = '{level, select, long {Long} other {Short}}';

it.each([
  ['de', 'Make {target}', 'Bilde {target}', []],
  ['de', 'Make {target}', 'Bilde {ziel}', ['lacks the value target', 'has the value ziel, which the English has not']],
  ['de', 'Make {target}', 'Bilde {target', [expect.stringContaining('is not in ICU syntax')]],
  ['de', 'Make {target}', '', ['is not a text']],
  ['de', 'Make {n}', '{n, plural, one {#} other {#}}', ['takes n as a number, which it is not in the English']],
  ['de', 'That makes 52.', 'Das ergibt 25.', ['lacks the number 52']],
  ['de', '{a} and {b}', '{a} + {b}', [expect.stringContaining('only a value')]],
  ['de', 'See <link>this</link>', 'Sieh dies', ['lacks the tag link']],
  ['de', 'See <link>this</link>', 'Sieh <link>dies', ['never closes <link>']],
  ['de', CHOICE, '{level, select, other {Kurz}}', ['lacks the choice long of level']],
  ['de', POINTS, '{n, plural, other {# Punkte}}', ['lacks the plural form one of n']],
  ['de', POINTS, '{n, plural, one {#} few {#} other {#}}', ['has the plural form few, which its language has not']],
  ['de', POINTS, '{n} Punkte', ['lacks the plural of n']],
  // Millions need no form of their own.
  ['fr', POINTS, POINTS, []],
  ['ar', POINTS, '{n, plural, zero {#} one {#} two {#} few {#} many {#} other {#}}', []],
  ['ar', POINTS, '{n, plural, =0 {#} =1 {#} =2 {#} few {#} other {#}}', ['lacks the plural form many of n']],
  ['ar', '{n, plural, =2 {larger} other {largest}}', '{n, plural, =2 {a} other {b}}', []],
])('in %s, checks “%s” as “%s”', (locale, english, translated, faults) => {
  expect(faultsOfTranslation(translated, english, locale)).toEqual(faults);
});

it('finds a message that is missing, and one that is left over', () => {
  expect(faultsOfFile({ 'a.old': 'Alt' }, { 'a.new': 'New' }, 'de')).toEqual([
    'a.old is not in the English file',
    'a.new is missing',
  ]);
});

it('isolates each value in Arabic, and none in German', async () => {
  const verdict = () => say('tiles.wrongValue', { value: '3 − 8', target: -2 });
  const arabic = await inLanguage(languageOf('ar'), verdict);
  expect(arabic).toContain('\u20683\u00a0−\u00a08\u2069');
  expect(arabic).toContain('\u2068-2\u2069');
  expect(await inLanguage(languageOf('de'), verdict)).not.toMatch(/[\u2066-\u2069]/);
  const run = () => say('list.parts', { parts: ['1 − 2', ' ', message('list.comma'), 'https://a.example/#b'] });
  expect(await inLanguage(languageOf('ar'), run)).toContain('\u20681\u00a0−\u00a02\u2069 ');
});
