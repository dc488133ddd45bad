import { message } from '../../../core/message.ts';
import type { Random } from '../../../core/random.ts';
import { catchRefusal, isRefusal, type Refusal, refuse } from '../../../core/refusal.ts';
import type { Range } from '../../../game/workshop.ts';
import { Search } from '../../../search/search.ts';
import { isWithin } from '../../kit/topic.ts';
import type { TilesLevel, TilesPuzzle } from '../puzzle.ts';
import type { Solution } from '../rules/check.ts';
import { climbOf } from './climb.ts';
import { puzzleOf } from './compose.ts';
import type { DraftBoard } from './draft.ts';
import { allowedTexts, findPangram, GOAL_CHOICE, unpaddedSolutions } from './goal.ts';
import { oneOfEachIdea } from './ideas.ts';
import { LEVELS, type LevelSpec } from './levels.ts';
import { isVaried, SCARCE_SIGNS } from './variety.ts';
import { goalWarnings } from './warnings.ts';

const SHARE_WITH_TWINS = 1 / 5;
const MAX_TARGETS_PER_BOARD = { basic: 300, all: 150 };
/** How many solutions the quick search finds of a target whose goal is of a good size. */
const PROMISING_SAMPLES: Range = { from: 9, to: 32 };
/** A handful is nearly always enough. */
const MAX_BOARDS = 500;
/** A target with this many times too many solutions is not worth checking for padding. */
const PADDING_ALLOWANCE = { basic: 1.5, all: 2.5 };

type Tiles = Omit<DraftBoard, 'target'>;

export interface Candidate {
  readonly board: DraftBoard;
  /** One for each idea. */
  readonly solutions: readonly Solution[];
}

/** A puzzle for a day or for practice: it meets the level's table, and its climb is fair. */
export function generateTiles(level: TilesLevel, random: Random): TilesPuzzle | Refusal {
  const spec = LEVELS[level];
  const twins = random.fraction() < SHARE_WITH_TWINS;
  const featured = spec.operators === 'all' ? random.pick(SCARCE_SIGNS) : undefined;
  for (let boards = 0; boards < MAX_BOARDS; boards++) {
    const tiles = drawTiles(spec.faces, twins, random);
    const base = { level, tiles, center: random.pick(tiles), operators: spec.operators };
    const targets = drawTargets(spec.targets, MAX_TARGETS_PER_BOARD[spec.operators], random);
    const puzzle = catchRefusal(() =>
      firstFair(base, featured ? promising(base, targets, featured) : targets, featured),
    );
    if (puzzle && !isRefusal(puzzle)) return puzzle;
  }
  return refuse('nothing-fits', message('tiles.topic.nothingFits', { level }));
}

/** With all operators a whole search is slow. One that keeps them out of the last step finds most of each goal. */
function promising(base: Tiles, targets: readonly number[], featured: string): number[] {
  const { maxTiles } = LEVELS[base.level];
  return Search.open({ ...base, maxTiles, targetCount: targets.length, atomsInTablesOnly: true }, (search) =>
    targets.filter(
      (target) =>
        search.total(target, maxTiles - 1) <= 1 &&
        isWithin(search.total(target, maxTiles), PROMISING_SAMPLES) &&
        isVaried(search.list(target), featured),
    ),
  );
}

function firstFair(base: Tiles, targets: readonly number[], featured?: string): TilesPuzzle | undefined {
  if (targets.length === 0) return undefined;
  const spec = LEVELS[base.level];
  return Search.open({ ...base, maxTiles: spec.maxTiles, targetCount: targets.length }, (search) => {
    for (const { board, solutions } of suitableTargets(search, base, targets, spec)) {
      if (
        featured &&
        !isVaried(
          solutions.map(({ text }) => text),
          featured,
        )
      )
        continue;
      const puzzle = puzzleOf(board, { solutions, maxTiles: spec.maxTiles }, true);
      const { ideas, difficulty } = climbOf(puzzle, solutions);
      if (isWithin(ideas, spec.ideasToComplete) && isWithin(difficulty, spec.difficulty) && findPangram(board))
        return puzzle;
    }
    return undefined;
  });
}

/** The targets, in the order given, whose goal is as the level's table says. */
export function* suitableTargets(
  search: Search,
  base: Tiles,
  targets: readonly number[],
  spec: LevelSpec,
): Generator<Candidate> {
  const { from, to } = spec.goalSize;
  for (const target of targets) {
    if (base.tiles.includes(target)) continue;
    const shorter = search.total(target, spec.maxTiles - 1);
    if (shorter < spec.shorter || shorter > to / 2) continue;
    const board = { ...base, target };
    const total = board.choices ? allowedTexts(search, board).length : search.total(target, spec.maxTiles);
    if (total < from || total > to * PADDING_ALLOWANCE[spec.operators]) continue;
    // With more forms than this, a link to the board would give it another goal.
    const solutions = oneOfEachIdea(unpaddedSolutions(search, board, GOAL_CHOICE[base.level].to));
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
    let face = twins && index === 1 ? tiles[0] : undefined;
    while (face === undefined) {
      const drawn = random.between(from, to);
      if (!tiles.includes(drawn)) face = drawn;
    }
    tiles.push(face);
  }
  return random.shuffled(tiles);
}
