import { isRefusal, type Refusal } from '../../core/refusal.ts';
import type { Valuer } from '../../game/walkthroughs.ts';
import { worded } from '../../language/say.ts';
import { constant, type Expression, mapLeaves, operation } from '../../math/expression.ts';
import { CLAUSE_END, NEARBY_CHARACTERS, PART_OF_MORE, RESULT_VERB } from './prose.ts';
import { findSums, RELATION, type Relation, type Side, type Sum } from './sums.ts';

/**
 * A claim as it was read, or the fault in it. One that is `checked` was worked out and is true. One is `unchecked` if it
 * has an unknown in it, or rests on the words around it.
 */
export type Finding = readonly [kind: 'checked' | 'unchecked' | 'problems', text: string];

/** For each relation, the results of a comparison that make it true. */
const TRUE_FOR: Record<Exclude<Relation, '≈'>, readonly number[]> = {
  '=': [0],
  '≠': [-1, 1],
  '<': [-1],
  '≤': [-1, 0],
  '>': [1],
  '≥': [0, 1],
};

const LOOKS_LIKE_A_CLAIM = new RegExp(String.raw`\d[^\p{L}\d]{0,6}?${RELATION.source}[^\p{L}\d]{0,6}\d`, 'gu');

const RESULT = /^[-−]?\d+(?:,\d{3})*(?:[./]\d+)?/;

function decimalPlaces(written: string): number {
  return written.split('.')[1]?.length ?? 0;
}

function scaledDown(digits: bigint, places: number): Expression {
  return operation('divide', constant(digits), constant(10n ** BigInt(places)));
}

/** The side with its decimals as exact fractions, or nothing if it has an unknown in it. */
function inNumbers({ expression, standIns }: Side): Expression | undefined {
  if (standIns.some((written) => !/^\d/.test(written))) return undefined;
  return mapLeaves(expression, (leaf) => {
    if (leaf.kind !== 'blank') return leaf;
    const written = standIns[leaf.index];
    return scaledDown(BigInt(written.replace(/\D/g, '')), decimalPlaces(written));
  });
}

/** `≈` holds when the sides are less than one unit of the last written decimal place apart. */
function holds(
  valuer: Valuer,
  left: Expression,
  relation: Relation,
  right: Expression,
  places: number,
): boolean | Refusal {
  if (relation !== '≈') {
    const order = valuer.compare(left, right);
    return isRefusal(order) ? order : TRUE_FOR[relation].includes(order);
  }
  const unit = scaledDown(1n, places);
  const isAbove = holds(valuer, left, '>', operation('subtract', right, unit), places);
  return isAbove === true ? holds(valuer, left, '<', operation('add', right, unit), places) : isAbove;
}

/** “5 × 8 is 40”, or nothing for a side that is already a plain number. */
function worked(valuer: Valuer, { text }: Side, expression: Expression): string[] {
  const value = valuer.printValue(expression);
  return isRefusal(value) || /^[-−]?[\d.,]+$/.test(text) ? [] : [`${text} is ${worded(value)}`];
}

/** One finding for each relation. */
function judge(valuer: Valuer, { text, sides, relations }: Sum): Finding[] {
  if (isRefusal(sides))
    return relations.length > 0 ? [['problems', `“${text}” cannot be read. ${worded(sides.message)}`]] : [];
  return relations.map((relation, index): Finding => {
    const pair = sides.slice(index, index + 2);
    const claim = `${pair[0].text} ${relation} ${pair[1].text}`;
    const [left, right] = pair.map(inNumbers);
    if (!left || !right) return ['unchecked', claim];
    const places = Math.max(0, ...pair.flatMap(({ standIns }) => standIns.map(decimalPlaces)));
    const verdict = holds(valuer, left, relation, right, places);
    if (isRefusal(verdict)) return ['problems', `“${claim}” cannot be worked out. ${worded(verdict.message)}`];
    if (verdict) return ['checked', claim];
    const values = [...worked(valuer, pair[0], left), ...worked(valuer, pair[1], right)].join(', and ');
    const advice = /\s[-–]\s/.test(claim) ? '. If the dash is not a minus, use a comma or a colon' : '';
    return ['problems', `“${claim}” is not true${values && `: ${values}`}${advice}`];
  });
}

/** “So 7 × 8 is 56.” is an equation too. “Half of 7 × 8 is 28” and “7 × 8 is 6 too many” are not. */
function judgeInWords(valuer: Valuer, passage: string, { start, end, text }: Sum, next?: Sum): Finding[] {
  const [verb, denial] = RESULT_VERB.exec(passage.slice(end, end + NEARBY_CHARACTERS)) ?? [];
  if (!verb) return [];
  const rest = passage.slice(end + verb.length);
  const isSum = next?.start === end + verb.length && next.isTypeset && next.relations.length === 0;
  const result = isSum ? next.text : RESULT.exec(rest)?.[0];
  if (!result) return [];
  const isPart = PART_OF_MORE.test(passage.slice(Math.max(0, start - NEARBY_CHARACTERS), start));
  if (isPart || !CLAUSE_END.test(rest.slice(result.length))) return [['unchecked', `${text}${verb}${result}`]];
  return findSums(`${text} ${denial ? '≠' : '='} ${result}`).flatMap((sum) => judge(valuer, sum));
}

/** Relations that stand between digits but belong to no sum, as in `50% = 2`. They must not pass unchecked. */
function unreadClaims(passage: string, sums: readonly Sum[]): string[] {
  const characters = passage.split('');
  for (const { start, end } of sums) {
    for (let place = start; place < end; place++) if (RELATION.test(characters[place])) characters[place] = '…';
  }
  return [...characters.join('').matchAll(LOOKS_LIKE_A_CLAIM)].map(
    ([claim]) => `“${claim}” cannot be checked: write both sides with numbers, brackets and + − × ÷ ^ √ only`,
  );
}

/** Works out every equation and inequality between numbers in some plain text. */
export function sumFindings(passage: string, valuer: Valuer): Finding[] {
  const sums = findSums(passage);
  return [
    ...sums.flatMap((sum, index) =>
      sum.relations.length > 0 ? judge(valuer, sum) : judgeInWords(valuer, passage, sum, sums[index + 1]),
    ),
    ...unreadClaims(passage, sums).map((problem): Finding => ['problems', problem]),
  ];
}
