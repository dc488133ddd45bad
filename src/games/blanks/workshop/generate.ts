import type { Random } from '../../../core/random.ts';
import { catchRefusal, isRefusal, orThrow } from '../../../core/refusal.ts';
import type { Range } from '../../../game/workshop.ts';
import { leavesOf } from '../../../math/expression.ts';
import { printEquation } from '../../../math/print.ts';
import { argue } from '../explain/argue.ts';
import { lengthOf } from '../explain/claims.ts';
import { wholeOf } from '../explain/numbers.ts';
import { approachOf, difficultyOf } from '../explain/rating.ts';
import type { BlanksLevel, BlanksPuzzle } from '../puzzle.ts';
import type { Filling } from '../rules/filling.ts';
import type { Choice } from '../rules/keypad.ts';
import { compareQuantities } from '../rules/quantity.ts';
import { readKeypad } from '../rules/read-keypad.ts';
import { readTemplate } from '../rules/read-template.ts';
import { puzzleOf, type Template } from '../rules/template.ts';
import { FRACTION_FAMILIES, PATTERNS, ROOT_FAMILIES, WHOLE_KEYS } from './patterns.ts';
import { blemishesOf, isPublishable } from './quality.ts';
import { STARTER_DRAFTS } from './starters.ts';
import { type Candidate, candidateTargets } from './targets.ts';

/** A pattern gets several keypads and constants, or the easily satisfied ones would crowd out the rest. */
const TRIES_PER_PATTERN = 4;
const ARGUMENTS_PER_TRY = 4;
const MAX_ARGUMENT_LENGTH = 12;
/** Small keypads mostly give two solutions, and often no better idea than going through cases: these thin them out. */
const PAIRS_KEPT = 1 / 4;
const CASES_KEPT = 1 / 10;
export const CONSTANTS: Readonly<Record<string, Range>> = { n: { from: 2, to: 9 }, N: { from: 10, to: 60 } };

/** A daily puzzle. */
export function generate(level: BlanksLevel, random: Random): BlanksPuzzle {
  for (;;) {
    const pattern = random.pick(PATTERNS[level]);
    for (let again = 0; again < TRIES_PER_PATTERN; again++) {
      const template = drawTemplate(level, pattern, random);
      const puzzle = template && catchRefusal(() => chooseTarget(template, random));
      if (puzzle && !isRefusal(puzzle)) return puzzle;
    }
  }
}

function drawTemplate(level: BlanksLevel, pattern: string, random: Random): Template | undefined {
  const left = pattern.replace(/n/gi, (size) => `${random.between(CONSTANTS[size].from, CONSTANTS[size].to)}`);
  const choices = level === 'master' ? drawKeypad(left.split('_').length - 1, random) : undefined;
  const template = orThrow(readTemplate(`${left}=0`, choices));
  const constants = leavesOf(template.left).flatMap((leaf) => (leaf.kind === 'numeral' ? [Number(leaf.value)] : []));
  return new Set(constants).size === constants.length ? template : undefined;
}

export const keysOf = (texts: readonly string[]): Choice[] => (texts.length > 0 ? orThrow(readKeypad(texts)) : []);
const WHOLES = keysOf(WHOLE_KEYS);
export const FRACTIONS = FRACTION_FAMILIES.map(keysOf);
export const ROOTS = ROOT_FAMILIES.map(keysOf);

/** The keys' texts, smallest first. */
export function inOrder(keys: readonly Choice[]): string[] {
  return keys.toSorted((a, b) => compareQuantities(a.quantity, b.quantity)).map(({ text }) => text);
}

/** Fractions, roots or both, topped up with whole numbers. */
function drawKeypad(blanks: number, random: Random): string[] {
  const size = blanks > 3 ? random.between(5, 6) : random.between(6, 8);
  const draw = (keys: readonly Choice[], count: number): Choice[] => random.shuffled(keys).slice(0, count);
  const kinds = random.pick([[FRACTIONS], [ROOTS], [FRACTIONS, ROOTS]]);
  const each = Math.ceil((size - random.between(2, 3)) / kinds.length);
  const special = kinds.flatMap((families) => draw(random.pick(families), each));
  return inOrder([...special, ...draw(WHOLES, size - special.length)]);
}

function chooseTarget(template: Template, random: Random): BlanksPuzzle | undefined {
  let argued = 0;
  for (const candidate of random.shuffled(candidateTargets(template))) {
    const solutions = goodSolutionsOf(candidate);
    if (!solutions) continue;
    if (template.level === 'master' && solutions.length === 2 && random.fraction() > PAIRS_KEPT) continue;
    const claims = argue(candidate.template, solutions, candidate.arrangements);
    const difficulty = difficultyOf(candidate.template, claims);
    // Neither obvious nor a slog.
    const isFair = lengthOf(claims) <= MAX_ARGUMENT_LENGTH && difficulty < 5 && difficulty > 1;
    if (isFair && (approachOf(claims) !== 'cases' || random.fraction() < CASES_KEPT)) {
      return puzzleOf(candidate.template, solutions.length);
    }
    if (++argued === ARGUMENTS_PER_TRY) break;
  }
  return undefined;
}

export function goodSolutionsOf({ template, solve }: Candidate): Filling[] | undefined {
  const found = solve();
  if (!isPublishable(found.count)) return undefined;
  const solutions = found.list();
  const equation = printEquation(template, 'ascii');
  const isGood =
    needsSpecialKeys(template, solutions) &&
    blemishesOf(template, solutions).length === 0 &&
    !STARTER_DRAFTS.some((starter) => starter.equation === equation);
  return isGood ? solutions : undefined;
}

/** Where a keypad has fractions or roots, at least half of the solutions use them. */
function needsSpecialKeys({ keypad }: Template, solutions: readonly Filling[]): boolean {
  const isSpecial = keypad.map(({ quantity }) => wholeOf(quantity) === undefined);
  const users = solutions.filter((solution) => solution.some((place) => isSpecial[place]));
  return !isSpecial.includes(true) || users.length * 2 >= solutions.length;
}
