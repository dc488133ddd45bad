import { seededRandom } from '../../src/core/random.ts';
import { RULES } from '../../src/games/parts.ts';
import type { Puzzle } from '../../src/games/registry.ts';
import type { Slot } from '../../src/games/slots.ts';
import { type RunJob, runJobHere } from '../../src/jobs/table.ts';

const DIGITS = [...'0123456789'];
/** Few enough that a year of generating meets many repeats. */
const VARIETY = 900;

const made = new Map<string, Puzzle>();
const keyOf = (puzzle: Puzzle) => JSON.stringify(RULES.of(puzzle.game).draftOf(puzzle));

/** A puzzle that has the right shape, and that only `quickJobs` verifies. Each number gives another. */
function numberedPuzzle({ game, level }: Slot, number: number) {
  const tiles = [level.length, 3, 4, 5, 6, 7, level.charCodeAt(0)];
  const puzzle = (
    game === 'tiles'
      ? {
          game,
          level,
          tiles,
          center: 3,
          target: number,
          operators: 'basic',
          goal: { maxTiles: 2, byTiles: [0, 1], counts: 'ideas' },
        }
      : { game, level, equation: `_*_+_=${number}`, choices: DIGITS, count: 2 }
  ) as Puzzle;
  made.set(keyOf(puzzle), puzzle);
  return puzzle;
}

/** For tests of the store that go through many days: the real jobs, but with no search for Tiles and Blanks, and no ratings. */
export const quickJobs = (async (name, input) => {
  if (name === 'generate' && ['tiles', 'blanks'].includes(input.game)) {
    return numberedPuzzle(input, seededRandom(input.seed).between(1, VARIETY));
  }
  if (name === 'rate') return undefined;
  const puzzle = name === 'verify' && made.get(JSON.stringify(input));
  return puzzle ? { puzzle, warnings: [] } : runJobHere(name, input);
}) as RunJob;
