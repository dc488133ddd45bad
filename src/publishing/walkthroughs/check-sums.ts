import { compareValues } from '../../games/blanks/compare.ts';
import { numberOf } from '../../games/blanks/keypad.ts';
import { printQuantity } from '../../games/blanks/quantity.ts';
import { constant, type Expression, mapLeaves, operation } from '../../math/expression.ts';
import { isRefusal, type Refusal } from '../../math/refusal.ts';
import { findSums, RELATION, type Relation, type Side, type Sum } from './sums.ts';

export interface SumsCheck {
  /** How many relations between plain numbers were worked out. */
  readonly checked: number;
  readonly problems: readonly string[];
}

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

// “So 7 × 8 is 56.” is an equation too. “Half of 7 × 8 is 28” and “7 × 8 is 6 too many” are not.
const CLAUSE_START = /(^|[.:;!?] |\b(so|because|since|but|then|that|now) )$/i;
const RESULT_IN_WORDS =
  /^ (?:is|equals|makes)(?: only| just| exactly| already)? ([-−]?\d+)(?=[.;!]?$|[.;!]\s|, (?:so|which|but))/;
const NEARBY_CHARACTERS = 40;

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
function holds(left: Expression, relation: Relation, right: Expression, places: number): boolean | Refusal {
  if (relation !== '≈') {
    const order = compareValues(left, right);
    return isRefusal(order) ? order : TRUE_FOR[relation].includes(order);
  }
  const unit = scaledDown(1n, places);
  const isAbove = holds(left, '>', operation('subtract', right, unit), places);
  return isAbove === true ? holds(left, '<', operation('add', right, unit), places) : isAbove;
}

/** “5 × 8 is 40”, or nothing for a side that is already a plain number. */
function worked({ text }: Side, expression: Expression): string[] {
  const value = numberOf(expression);
  return isRefusal(value) || /^[-−]?[\d.,]+$/.test(text) ? [] : [`${text} is ${printQuantity(value)}`];
}

/** One entry for each relation that can be judged: its fault, or nothing where it is true. */
function judge({ text, sides, relations }: Sum): (string | undefined)[] {
  if (isRefusal(sides)) return relations.length > 0 ? [`“${text}” cannot be read. ${sides.message}`] : [];
  return relations.flatMap((relation, index) => {
    const pair = sides.slice(index, index + 2);
    const [left, right] = pair.map(inNumbers);
    if (!left || !right) return [];
    const claim = `${pair[0].text} ${relation} ${pair[1].text}`;
    const places = Math.max(0, ...pair.flatMap(({ standIns }) => standIns.map(decimalPlaces)));
    const verdict = holds(left, relation, right, places);
    if (isRefusal(verdict)) return `“${claim}” cannot be worked out. ${verdict.message}`;
    if (verdict) return [undefined];
    const values = [...worked(pair[0], left), ...worked(pair[1], right)].join(', and ');
    return `“${claim}” is not true${values && `: ${values}`}`;
  });
}

/** The sum with the result that the words after it give, if they give one. */
function withResultInWords(passage: string, sum: Sum): Sum {
  const { start, end, text, relations } = sum;
  const result = RESULT_IN_WORDS.exec(passage.slice(end, end + NEARBY_CHARACTERS))?.[1];
  const isClause = CLAUSE_START.test(passage.slice(Math.max(0, start - NEARBY_CHARACTERS), start));
  return result && isClause && relations.length === 0 ? findSums(`${text} = ${result}`)[0] : sum;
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
export function checkSums(passages: readonly string[]): SumsCheck {
  const faults = passages.flatMap((passage) => {
    const sums = findSums(passage);
    return [...sums.flatMap((sum) => judge(withResultInWords(passage, sum))), ...unreadClaims(passage, sums)];
  });
  return { checked: faults.length, problems: [...new Set(faults.filter((fault) => fault !== undefined))] };
}
