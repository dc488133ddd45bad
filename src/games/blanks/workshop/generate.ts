import { message } from '../../../core/message.ts';
import type { Random } from '../../../core/random.ts';
import { catchRefusal, isRefusal, orThrow, type Refusal, refuse } from '../../../core/refusal.ts';
import type { Filters, Range } from '../../../game/workshop.ts';
import { leavesOf, operationsOf } from '../../../math/expression.ts';
import { printEquation } from '../../../math/print.ts';
import { isWithin } from '../../kit/topic.ts';
import { argue } from '../explain/argue.ts';
import { lengthOf } from '../explain/claims.ts';
import { signOf, wholeOf } from '../explain/numbers.ts';
import { approachOf, difficultyOf } from '../explain/rating.ts';
import type { BlanksLevel, BlanksPuzzle } from '../puzzle.ts';
import { type Filling, stepsOfFilling } from '../rules/filling.ts';
import { type Choice, readKeypad } from '../rules/keypad.ts';
import { compareQuantities, MASTER } from '../rules/quantity.ts';
import { puzzleOf, readTemplate, type Template } from '../rules/template.ts';
import { FRACTION_FAMILIES, PATTERNS, PLAIN_PATTERNS, ROOT_FAMILIES, WHOLE_KEYS } from './patterns.ts';
import { blemishesOf, isPublishable, MAX_TARGET } from './quality.ts';
import { STARTER_DRAFTS } from './starters.ts';
import { type Candidate, candidateTargets } from './targets.ts';

const PATTERN_TRIES = 60;
/** A pattern gets several keypads and constants, or the easily satisfied ones would crowd out the rest. */
const TRIES_PER_PATTERN = 4;
const ARGUMENTS_PER_TRY = 4;
const MAX_ARGUMENT_LENGTH = 12;
/** Small keypads mostly give two solutions, and often no better idea than going through cases: these thin them out. */
const PAIRS_KEPT = 1 / 4;
const CASES_KEPT = 1 / 10;
const MIN_KEYS = 4;
const CONSTANTS: Readonly<Record<string, Range>> = { n: { from: 2, to: 9 }, N: { from: 10, to: 60 } };

export function generate(level: BlanksLevel, random: Random, filters: Filters = {}): BlanksPuzzle | Refusal {
  const isTopic = Object.values(filters).some(Boolean);
  const patterns = [...PATTERNS[level], ...(isTopic ? PLAIN_PATTERNS : [])].filter((pattern) =>
    usesOnly(pattern, filters),
  );
  for (let tries = patterns.length && PATTERN_TRIES; tries > 0; tries--) {
    const pattern = random.pick(patterns);
    for (let again = 0; again < TRIES_PER_PATTERN; again++) {
      const template = drawTemplate(level, pattern, random, filters);
      const puzzle = template && catchRefusal(() => chooseTarget(template, random, filters, isTopic));
      if (puzzle && !isRefusal(puzzle)) return puzzle;
    }
  }
  return refuse('nothing-fits', message('blanks.generate.nothingFits', { level }));
}

function usesOnly(pattern: string, { operators }: Filters): boolean {
  if (!operators) return true;
  const { left } = orThrow(readTemplate(`${pattern.replace(/n/gi, '1')}=0`));
  return operationsOf(left).every(({ operator }) => operators.includes(operator));
}

function overlap(usual: Range, asked: Range = usual): Range {
  return { from: Math.max(usual.from, asked.from), to: Math.min(usual.to, asked.to) };
}

function drawTemplate(level: BlanksLevel, pattern: string, random: Random, filters: Filters): Template | undefined {
  const left = pattern.replace(/n/gi, (size) => {
    const { from, to } = overlap(CONSTANTS[size], filters.numbers);
    // Where the topic leaves no room, the constant falls outside it and the template is dropped below.
    return `${from <= to ? random.between(from, to) : CONSTANTS[size].from}`;
  });
  const choices = level === 'master' ? drawKeypad(left.split('_').length - 1, random, filters) : undefined;
  if (choices && choices.length < MIN_KEYS) return undefined;
  const template = orThrow(readTemplate(`${left}=0`, choices));
  const constants = leavesOf(template.left).flatMap((leaf) => (leaf.kind === 'numeral' ? [Number(leaf.value)] : []));
  const usable = template.keypad.filter(({ quantity }) => isWithin(MASTER.toNumber(quantity), filters.numbers));
  const isVaried = usable.length > 1 && new Set(constants).size === constants.length;
  return isVaried && constants.every((value) => isWithin(value, filters.numbers)) ? template : undefined;
}

const keysOf = (texts: readonly string[]): Choice[] => orThrow(readKeypad(texts));
const WHOLES = keysOf(WHOLE_KEYS);
const FRACTIONS = FRACTION_FAMILIES.map(keysOf);
const ROOTS = ROOT_FAMILIES.map(keysOf);

/** Fractions, roots or both, topped up with whole numbers. */
function drawKeypad(blanks: number, random: Random, { operators, numbers, noFractions }: Filters): string[] {
  const size = blanks > 3 ? random.between(5, 6) : random.between(6, 8);
  const draw = (keys: readonly Choice[], count: number): Choice[] =>
    random.shuffled(keys.filter(({ quantity }) => isWithin(MASTER.toNumber(quantity), numbers))).slice(0, count);
  const allowsRoots = operators?.includes('root') ?? true;
  const themes = allowsRoots ? [[FRACTIONS], [ROOTS], [FRACTIONS, ROOTS]] : [[FRACTIONS]];
  const kinds = noFractions ? [] : random.pick(themes);
  const each = Math.ceil((size - random.between(2, 3)) / kinds.length);
  const special = kinds.flatMap((families) => draw(random.pick(families), each));
  return [...special, ...draw(WHOLES, size - special.length)]
    .sort((a, b) => compareQuantities(a.quantity, b.quantity))
    .map(({ text }) => text);
}

function chooseTarget(
  template: Template,
  random: Random,
  filters: Filters,
  isTopic: boolean,
): BlanksPuzzle | undefined {
  const range = overlap({ from: 1, to: MAX_TARGET }, filters.targets);
  let argued = 0;
  for (const candidate of range.from <= range.to ? random.shuffled(candidateTargets(template, range)) : []) {
    const solutions = goodSolutionsOf(candidate, filters);
    if (!solutions) continue;
    if (!isTopic && template.level === 'master' && solutions.length === 2 && random.fraction() > PAIRS_KEPT) continue;
    const claims = argue(candidate.template, solutions, candidate.arrangements);
    const difficulty = difficultyOf(candidate.template, claims);
    // A daily puzzle is neither obvious nor a slog. A teacher's may be obvious.
    const isFair = lengthOf(claims) <= MAX_ARGUMENT_LENGTH && difficulty < 5 && (isTopic || difficulty > 1);
    if (isFair && (approachOf(claims) !== 'cases' || random.fraction() < CASES_KEPT)) {
      return puzzleOf(candidate.template, solutions.length);
    }
    if (++argued === ARGUMENTS_PER_TRY) break;
  }
  return undefined;
}

function goodSolutionsOf({ template, solve }: Candidate, filters: Filters): Filling[] | undefined {
  const found = solve();
  if (!isPublishable(found.count)) return undefined;
  const solutions = found.list();
  const equation = printEquation(template, 'ascii');
  const isGood =
    solutions.every((solution) => fitsTopic(template, solution, filters)) &&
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

/** Standard's keypad always has all ten digits, so there the range of numbers is a matter of the keys that are used. */
function fitsTopic(template: Template, solution: Filling, { numbers, noNegatives, noFractions }: Filters): boolean {
  return (
    solution.every((place) => isWithin(MASTER.toNumber(template.keypad[place].quantity), numbers)) &&
    (!(noNegatives || noFractions) ||
      stepsOfFilling(template, solution).every(
        ({ result }) =>
          !isRefusal(result) && !(noNegatives && signOf(result) < 0) && !(noFractions && wholeOf(result) === undefined),
      ))
  );
}
