import { message } from '../../../core/message.ts';
import type { Random } from '../../../core/random.ts';
import { catchRefusal, isRefusal, type Refusal, refuse } from '../../../core/refusal.ts';
import type { Filters, Range } from '../../../game/workshop.ts';
import { boundedArithmetic } from '../../../math/bounded.ts';
import { evaluate, type Step } from '../../../math/evaluate.ts';
import type { Rational } from '../../../math/rational.ts';
import { Search } from '../../../search/search.ts';
import { stepsFitTopic } from '../../kit/topic.ts';
import type { TilesLevel, TilesPuzzle } from '../puzzle.ts';
import { boardFault, limitedTo, OPERATOR_SETS } from '../rules/board.ts';
import type { Solution } from '../rules/check.ts';
import { puzzleOf } from './compose.ts';
import type { DraftBoard } from './draft.ts';
import { allowedTexts, findPangram, tolerableSizes, unpaddedSolutions } from './goal.ts';
import { oneOfEachIdea } from './ideas.ts';
import { LEVELS, type LevelSpec } from './levels.ts';
import { goalWarnings } from './warnings.ts';

const SHARE_WITH_TWINS = 1 / 5;
const MAX_TARGETS_PER_BOARD = 300;
/** Without a topic a handful of boards is always enough. With one, this much work decides that nothing fits. */
const MAX_TARGETS: Readonly<Record<TilesLevel, number>> = {
  easy: 60_000,
  medium: 25_000,
  hard: 8_000,
  impossible: 4_000,
};
/** What making a board's tables counts for, so that a narrow range of targets also runs out. */
const TABLES_IN_TARGETS = 50;
/** A target with this many times too many solutions is not worth checking for padding. */
const PADDING_ALLOWANCE = { basic: 2, all: 4 };

/** Sums alone seldom reach the harder levels' usual targets. */
const TARGETS_OF_SUMS = { from: 10, to: 100 };

export interface Candidate {
  readonly board: DraftBoard;
  readonly solutions: readonly Solution[];
}

export function generateTiles(level: TilesLevel, random: Random, filters: Filters = {}): TilesPuzzle | Refusal {
  const spec = specFor(level, filters);
  const fault = topicFault(level, spec, filters);
  if (fault) return fault;
  const twins = random.fraction() < SHARE_WITH_TWINS;
  for (let tried = 0; tried < MAX_TARGETS[level]; ) {
    const tiles = drawTiles(spec.faces, twins, random);
    const base = {
      level,
      tiles,
      center: random.pick(tiles),
      ...limitedTo(spec.operators, filters.operators ?? OPERATOR_SETS[spec.operators]),
    };
    const targets = drawTargets(spec.targets, MAX_TARGETS_PER_BOARD, random);
    tried += targets.length + TABLES_IN_TARGETS;
    const puzzle = catchRefusal(() =>
      Search.open({ ...base, maxTiles: spec.maxTiles, targetCount: targets.length }, (search) => {
        for (const candidate of suitableTargets(search, base, targets, spec)) {
          if (fitsTopic(candidate, filters))
            return puzzleOf(candidate.board, { ...candidate, maxTiles: spec.maxTiles }, !base.choices);
        }
        return undefined;
      }),
    );
    if (puzzle && !isRefusal(puzzle)) return puzzle;
  }
  return refuse('nothing-fits', message('tiles.topic.nothingFits', { level }));
}

/** The targets, in the order given, whose goal is as the level's table says. */
export function* suitableTargets(
  search: Search,
  base: Omit<DraftBoard, 'target'>,
  targets: readonly number[],
  spec: LevelSpec,
): Generator<Candidate> {
  const { from, to } = spec.goalSize;
  for (const target of targets) {
    if (base.tiles.includes(target)) continue;
    const shorter = search.total(target, spec.maxTiles - 1);
    if (shorter < spec.shorter) continue;
    const board = { ...base, target };
    const total = board.choices ? allowedTexts(search, board).length : search.total(target, spec.maxTiles);
    if (total < from || total > to * PADDING_ALLOWANCE[spec.operators]) continue;
    const solutions = oneOfEachIdea(unpaddedSolutions(search, board, to));
    if (goalWarnings(board, solutions, spec).length === 0) yield { board, solutions };
  }
}

/** Up to `most` different targets, in random order. */
export function drawTargets({ from, to }: Range, most: number, random: Random): number[] {
  if (to - from < 2 * most)
    return random.shuffled(Array.from({ length: to - from + 1 }, (_, step) => from + step)).slice(0, most);
  return [...new Set(Array.from({ length: most }, () => random.between(from, to)))];
}

function drawTiles(faces: readonly Range[], twins: boolean, random: Random): number[] {
  const tiles: number[] = [];
  for (const [index, { from, to }] of faces.entries()) {
    // A range too narrow for seven different faces is dealt round again.
    const dealt = tiles.slice(tiles.length - (tiles.length % (to - from + 1)));
    let face = twins && index === 1 ? tiles[0] : undefined;
    while (face === undefined) {
      const drawn = random.between(from, to);
      if (!dealt.includes(drawn)) face = drawn;
    }
    tiles.push(face);
  }
  return random.shuffled(tiles);
}

function restrictsSteps({ operators, noNegatives, noFractions }: Filters): boolean {
  return Boolean(operators || noNegatives || noFractions);
}

/** Every goal solution must fit the topic, so a topic gets smaller goals than the level usually has. */
function specFor(level: TilesLevel, filters: Filters): LevelSpec {
  const spec = LEVELS[level];
  const canGrow = filters.operators?.some((operator) => operator !== 'add' && operator !== 'subtract') ?? true;
  const { numbers, targets = canGrow ? spec.targets : TARGETS_OF_SUMS } = filters;
  const faces = numbers ? spec.faces.map(() => numbers) : spec.faces;
  if (!restrictsSteps(filters)) return { ...spec, faces, targets };
  return {
    ...spec,
    faces,
    targets,
    shorter: 0,
    goalSize: tolerableSizes(spec),
  };
}

function topicFault(
  level: TilesLevel,
  { faces, targets, operators }: LevelSpec,
  filters: Filters,
): Refusal | undefined {
  const [{ from, to }] = faces;
  if (from > to || targets.from > targets.to) return refuse('nothing-fits', message('tiles.topic.backwardRange'));
  if (filters.operators?.some((operator) => OPERATOR_SETS[operators].includes(operator)) === false) {
    return refuse('nothing-fits', message('tiles.topic.noOperator', { level }));
  }
  return (
    boardFault({ tiles: [from, to], target: targets.from, operators }) ??
    boardFault({ tiles: [to], target: targets.to, operators })
  );
}

function fitsTopic({ board, solutions }: Candidate, filters: Filters): boolean {
  const fits = ({ expression }: Solution): boolean => {
    const steps: Step<Rational>[] = [];
    evaluate(expression, boundedArithmetic, steps);
    return stepsFitTopic(steps, filters);
  };
  if (!solutions.every(fits)) return false;
  const pangram = findPangram(board);
  return pangram ? fits(pangram) : board.choices !== undefined;
}
