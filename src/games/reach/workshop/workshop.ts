import { listed, message, type Text } from '../../../core/message.ts';
import { seededRandom } from '../../../core/random.ts';
import { catchRefusal, isRefusal } from '../../../core/refusal.ts';
import type { Hints, Workshop } from '../../../game/workshop.ts';
import { leavesOf } from '../../../math/expression.ts';
import { print } from '../../../math/print.ts';
import { type ReachPuzzle, roundOf } from '../puzzle.ts';
import { reachRules } from '../rules/rules.ts';
import { printLine, stepsOf } from '../rules/steps.ts';
import { compose, readDraft, verify } from './compose.ts';
import { generateReach, reachSupply } from './generate.ts';
import { LEVELS } from './levels.ts';
import { reachRater } from './rater.ts';
import { ideasOf, reachTargets, USUAL_TARGETS } from './solve.ts';
import { waysOf } from './ways.ts';

const SUGGESTIONS = 12;
const SMALL_TARGETS = { from: 1, to: 100 };

/** Toward the easiest way: its tiles, its last operator, its first step and its last. */
function hints(puzzle: ReachPuzzle, moves: readonly string[]): Hints | undefined {
  const { best } = moves.reduce((state, move) => reachRules.play(state, move).state, reachRules.start(puzzle));
  if (best?.away === 0) return undefined;
  const [way] = waysOf(roundOf(puzzle));
  if (!way) return undefined;
  const faces = leavesOf(way).map((leaf) => print(leaf));
  const steps = stepsOf(way);
  const last = steps.at(-1);
  const lines: Text[] = [];
  if (faces.length < puzzle.tiles.length) {
    lines.push(message('reach.hint.numbers', { numbers: listed(faces.toSorted((a, b) => Number(b) - Number(a))) }));
  }
  if (last) lines.push(message('reach.hint.lastOperator', { operator: last.operation.operator }));
  if (steps.length > 1) lines.push(message('reach.hint.firstStep', { step: printLine(steps[0]) }));
  if (last && steps.length > 2) lines.push(message('reach.hint.lastStep', { step: printLine(last) }));
  return { solution: print(way, 'ascii'), lines };
}

/** The level's own targets come before small ones, and those that take some work before the rest. */
function suggest(puzzle: ReachPuzzle): { target: string; solutions: number }[] {
  const { level, tiles } = puzzle;
  const { fewestTiles, targets } = LEVELS[level];
  const usual = level === 'six' ? reachTargets({ tiles, level, ...USUAL_TARGETS }) : [];
  const reachable = usual.length > 0 ? usual : reachTargets({ tiles, level, ...SMALL_TARGETS });
  const rank = (target: number, fewest: number): number =>
    level === 'four' ? Math.abs(target - targets.from) : Number(fewest < fewestTiles);
  return seededRandom('suggestions')
    .shuffled(reachable)
    .sort((a, b) => rank(a.target, a.fewest) - rank(b.target, b.fewest))
    .slice(0, SUGGESTIONS)
    .sort((a, b) => a.target - b.target)
    .map(({ target }) => ({ target: `${target}`, solutions: ideasOf({ ...roundOf(puzzle), target }).length }));
}

export const reachWorkshop: Workshop<ReachPuzzle> = {
  compose,
  verify,
  rater: reachRater,
  solve: (puzzle) =>
    catchRefusal(() =>
      waysOf(roundOf(puzzle))
        .slice(0, 1)
        .map((way) => print(way)),
    ),
  generate: generateReach,
  supply: reachSupply,
  hints,
  suggestTargets(draft) {
    const puzzle = readDraft({ ...draft, target: '0' });
    return isRefusal(puzzle) ? puzzle : catchRefusal(() => suggest(puzzle));
  },
};
