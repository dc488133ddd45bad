import { message } from '../../../core/message.ts';
import type { Random } from '../../../core/random.ts';
import { catchRefusal, isRefusal, type Refusal, refuse } from '../../../core/refusal.ts';
import type { Range, Topic } from '../../../game/workshop.ts';
import { boundedArithmetic } from '../../../math/bounded.ts';
import { evaluate, type Step } from '../../../math/evaluate.ts';
import type { Operator } from '../../../math/expression.ts';
import { OPERATORS } from '../../../math/operators.ts';
import type { Rational } from '../../../math/rational.ts';
import { Search } from '../../../search/search.ts';
import { keepsTo, RATIONALS, teaches, type Working, workingOf } from '../../kit/skills.ts';
import { isOperator, isWithin } from '../../kit/topic.ts';
import type { OperatorSet, TilesLevel, TilesPuzzle } from '../puzzle.ts';
import { limitedTo, OPERATOR_SETS, operatorsOf } from '../rules/board.ts';
import { boardFault } from '../rules/board-fault.ts';
import type { Solution } from '../rules/check.ts';
import { puzzleOf } from './compose.ts';
import type { DraftBoard } from './draft.ts';
import { allowedTexts, chooseGoal, findPangram, GOAL_CHOICE, ideasIn } from './goal.ts';
import { ideasAmong } from './ideas.ts';
import { LEVELS } from './levels.ts';

const TILES = 7;
/** Where a topic names none. The daily table is tuned for boards with every operator. */
const USUAL: Readonly<Record<TilesLevel, { readonly numbers: Range; readonly targets: Range }>> = {
  easy: { numbers: { from: 2, to: 12 }, targets: { from: 10, to: 60 } },
  medium: { numbers: { from: 2, to: 15 }, targets: { from: 30, to: 150 } },
  hard: { numbers: { from: 2, to: 50 }, targets: { from: 100, to: 999 } },
  impossible: { numbers: { from: 2, to: 15 }, targets: { from: 100, to: 3000 } },
};
/** This much work, counted in solutions read, decides that nothing fits. */
const MAX_WORK = 2500;
/** What making a board's tables counts for. */
const WORK_PER_BOARD: Readonly<Record<TilesLevel, number>> = { easy: 10, medium: 25, hard: 120, impossible: 60 };
/** A search with all operators is slow, so this many with no goal of the right size among them decide it sooner. */
const MAX_BARREN_SEARCHES = 180;
/** With all operators, one more tile brings at least this many times the solutions. */
const GROWTH_PER_TILE = 8;
/** What reading a solution counts for, and what only writing it out does. */
const WORK_PER_FORM: Readonly<Record<OperatorSet, { readonly read: number; readonly written: number }>> = {
  basic: { read: 1, written: 0 },
  all: { read: 3, written: 1 / 20 },
};
/** A needed sign is in half of a goal's ideas, and so is seldom in a smaller share than this of all its solutions. */
const MIN_SHARE_WITH_SIGN = 1 / 5;
/** A goal has at most about this many forms for each of its ideas. */
const FORMS_PER_IDEA = 2;
/** Settling a board's goal may search all seven tiles, so few boards get that far. */
const MAX_COMPOSED = 8;
const TARGETS_PER_BOARD = 12;
const DRAWS_PER_TILE = 12;
const MIN_IDEAS = 2;
/** With fewer, settling the goal searches more tiles, which is slow. A narrow topic may have no better, and then gets them. */
const MIN_PROMISING: Readonly<Record<TilesLevel, number>> = { easy: 3, medium: 7, hard: 8, impossible: 6 };
const WORK_BEFORE_SETTLING_FOR_LESS: Readonly<Record<TilesLevel, number>> = {
  easy: 250,
  medium: 500,
  hard: 1800,
  impossible: MAX_WORK,
};
/** A target with more solutions than this, by any operators, takes too long to read through. */
const MAX_SOLUTIONS_READ = 600;

/** A board for a teacher. Its goal may be smaller than a daily one's, and it cannot be finished without the topic. */
export function generateOnTopic(level: TilesLevel, random: Random, topic: Topic): TilesPuzzle | Refusal {
  const spec = LEVELS[level];
  const limits = limitedTo(spec.operators, topic.operators ?? OPERATOR_SETS[spec.operators]);
  const operators = operatorsOf(limits);
  const numbers = topic.numbers ?? USUAL[level].numbers;
  const fault = topicFault(level, topic, numbers, operators);
  if (fault) return fault;
  // On a board, subtraction brings addition and division brings multiplication.
  const onBoard = { ...topic, operators };
  const isUsual = !topic.numbers && operators.includes('multiply');
  const targets =
    topic.targets ?? (isUsual ? USUAL[level].targets : { from: 1, to: numbers.to * (numbers.to > 99 ? 3 : 8) });

  const spent = { work: 0, goals: 0, slowSearches: 0 };
  for (let composed = 0; spent.work < MAX_WORK && composed < MAX_COMPOSED; spent.work += WORK_PER_BOARD[level]) {
    if (spent.slowSearches >= MAX_BARREN_SEARCHES && spent.goals === 0) break;
    const { tiles, aims } = deal(random, numbers, targets, operators);
    const base = { level, tiles: random.shuffled(tiles), center: tiles[0], ...limits };
    const board = catchRefusal(() => promisingBoard(base, aims, onBoard, spent));
    if (!board || isRefusal(board)) continue;
    composed++;
    const puzzle = catchRefusal(() => settled(board, onBoard));
    if (puzzle && !isRefusal(puzzle)) return puzzle;
  }
  return refuse('nothing-fits', message('tiles.topic.nothingFits', { level }));
}

function topicFault(level: TilesLevel, topic: Topic, numbers: Range, usable: readonly Operator[]): Refusal | undefined {
  const { operators } = LEVELS[level];
  const { targets = numbers } = topic;
  if (numbers.from > numbers.to || targets.from > targets.to) {
    return refuse('nothing-fits', message('tiles.topic.backwardRange'));
  }
  if (usable.length === 0 || topic.needs.some((need) => isOperator(need) && !usable.includes(need))) {
    return refuse('nothing-fits', message('tiles.topic.noOperator', { level }));
  }
  // A way to a positive target can be turned around so that no step is negative.
  if (topic.needs.includes('decimals') || (topic.needs.includes('negatives') && targets.from >= 0))
    return refuse('nothing-fits', message('tiles.topic.nothingFits', { level }));
  return (
    boardFault({ tiles: [numbers.from, numbers.to], target: targets.from, operators }) ??
    boardFault({ tiles: [numbers.to], target: targets.to, operators })
  );
}

/** What `a` and `b` can be made into, by the four operators among these. */
function resultsOf(a: number, b: number, operators: readonly Operator[]): number[] {
  const results: number[] = [];
  if (operators.includes('add')) results.push(a + b);
  if (operators.includes('subtract')) results.push(a - b, b - a);
  if (operators.includes('multiply')) results.push(a * b);
  if (operators.includes('divide')) results.push(a / b, b / a);
  return results;
}

/**
 * The center first, and the targets to try. Tiles drawn at random from a wide range seldom make anything twice, so each
 * is chosen, where it can be, to complete a way to the first target.
 */
function deal(random: Random, numbers: Range, targets: Range, operators: readonly Operator[]) {
  const draw = (): number => random.between(numbers.from, numbers.to);
  const grow = (value: number, tile: number): number => random.pick(resultsOf(value, tile, operators));
  const tiles = [draw()];
  const reached = Array.from({ length: DRAWS_PER_TILE }, () => grow(grow(tiles[0], draw()), draw()));
  const others = Array.from({ length: TARGETS_PER_BOARD }, () => random.between(targets.from, targets.to));
  const aims = [...new Set([...reached.filter((aim) => Number.isInteger(aim) && isWithin(aim, targets)), ...others])];

  const [aim] = aims;
  const hasRoom = numbers.to - numbers.from + 1 >= TILES;
  const isFree = (tile: number): boolean => !hasRoom || !tiles.includes(tile);
  while (tiles.length < TILES) {
    const partials = [tiles[0], ...tiles.slice(1).flatMap((tile) => resultsOf(tiles[0], tile, operators))];
    const completing = partials.flatMap((partial) =>
      resultsOf(aim, partial, OPERATOR_SETS.basic).filter((tile) => resultsOf(partial, tile, operators).includes(aim)),
    );
    const fitting = completing.filter((tile) => Number.isInteger(tile) && isWithin(tile, numbers) && isFree(tile));
    const tile = fitting.length > 0 ? random.pick(fitting) : draw();
    if (isFree(tile)) tiles.push(tile);
  }
  return { tiles, aims: aims.slice(0, TARGETS_PER_BOARD) };
}

function workingOfSolution({ expression }: Solution): Working {
  const steps: Step<Rational>[] = [];
  evaluate(expression, boundedArithmetic, steps);
  return workingOf(steps, RATIONALS);
}

/** A search with all operators costs many times as much, and is of no use to a board that has given up the new ones. */
function searchedSet(operators: readonly Operator[]): OperatorSet {
  return operators.every((operator) => OPERATOR_SETS.basic.includes(operator)) ? 'basic' : 'all';
}

function lacksNewSign(texts: readonly string[], { needs }: Topic): boolean {
  return needs
    .filter(isOperator)
    .filter((operator) => !OPERATOR_SETS.basic.includes(operator))
    .map((operator) => texts.filter((text) => text.includes(OPERATORS[operator].symbol)))
    .some(({ length }) => length < MIN_SHARE_WITH_SIGN * texts.length);
}

function promisingBoard(
  base: Omit<DraftBoard, 'target'>,
  aims: readonly number[],
  topic: Topic,
  spent: { work: number; goals: number; slowSearches: number },
): DraftBoard | undefined {
  const { usual: maxTiles, to: mostIdeas } = GOAL_CHOICE[base.level];
  // With one target there are too few easy boards to pass any over.
  const isScarce = base.level === 'easy' && aims.length === 1;
  const fewest =
    !isScarce && spent.work < WORK_BEFORE_SETTLING_FOR_LESS[base.level] ? MIN_PROMISING[base.level] : MIN_IDEAS;
  const mostForms = FORMS_PER_IDEA * mostIdeas;
  const operators = searchedSet(operatorsOf(base));
  const hasForeign = operatorsOf(base).length < OPERATOR_SETS[operators].length;
  return Search.open({ ...base, operators, maxTiles, targetCount: aims.length }, (search) =>
    aims
      .filter((target) => !base.tiles.includes(target))
      .map((target) => ({ ...base, target }))
      .find((board) => {
        if (spent.work >= MAX_WORK) return false;
        if (operators === 'all') {
          const fewestThereAre = GROWTH_PER_TILE * search.total(board.target, maxTiles - 1);
          if (fewestThereAre > (hasForeign ? MAX_SOLUTIONS_READ : mostForms)) return false;
          spent.slowSearches++;
        }
        const total = search.total(board.target, maxTiles);
        if (total < fewest || total > MAX_SOLUTIONS_READ) return false;
        if (!hasForeign && total > mostForms) return false;
        const texts = allowedTexts(search, board);
        const forms = texts.length;
        spent.work += total * WORK_PER_FORM[operators].written;
        if (forms < fewest || forms > mostForms) return false;
        spent.goals++;
        if (lacksNewSign(texts, topic)) return false;
        spent.work += forms * WORK_PER_FORM[operators].read;
        const ideas = ideasIn(search, board, mostIdeas);
        return ideas.length >= MIN_IDEAS && teaches(topic, ideas.map(workingOfSolution));
      }),
  );
}

/** The puzzle as its link will give it, if that still suits the topic. */
function settled(board: DraftBoard, topic: Topic): TilesPuzzle | undefined {
  // The pangram comes first, because it is what most often strays from a topic.
  const pangram = findPangram(board);
  if (pangram && !keepsTo(topic, workingOfSolution(pangram))) return undefined;
  const goal = chooseGoal(board);
  const { usual: maxTiles, to: mostIdeas } = GOAL_CHOICE[board.level];
  const suits =
    goal.maxTiles <= maxTiles + 1 &&
    isWithin(goal.solutions.length, { from: MIN_IDEAS, to: mostIdeas }) &&
    teaches(topic, ideasAmong(board, goal.solutions).map(workingOfSolution));
  return suits ? puzzleOf(board, goal, pangram !== undefined) : undefined;
}
