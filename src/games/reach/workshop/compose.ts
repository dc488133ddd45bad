import { listed, message, type Text } from '../../../core/message.ts';
import { catchRefusal, isRefusal, type Refusal, refuse } from '../../../core/refusal.ts';
import type { Composed, Verified } from '../../../game/workshop.ts';
import { isWithin } from '../../kit/topic.ts';
import { parseFaces, parseWhole } from '../../kit/whole.ts';
import { REACH_LEVELS, type ReachDraft, type ReachPuzzle } from '../puzzle.ts';
import { targetOf } from '../rules/rules.ts';
import { LEVELS } from './levels.ts';
import { solveReach } from './solve.ts';

/** Without a level, four tiles are a hand of Four. */
export function readDraft(draft: ReachDraft): ReachPuzzle | Refusal {
  const tiles = parseFaces(draft.tiles ?? '');
  if (isRefusal(tiles)) return tiles;
  if (tiles.length < 2) return refuse('board', message('reach.draft.noNumbers', { example: '75 50 2 3 8 7' }));
  const named = draft.level?.trim().toLowerCase() || (tiles.length === LEVELS.four.tileCount ? 'four' : 'six');
  const level = REACH_LEVELS.find((candidate) => candidate === named);
  if (!level) {
    const levels = listed(REACH_LEVELS, 'or');
    return refuse('level', message('reach.unknownLevel', { typed: draft.level ?? '', levels }));
  }
  const typed = draft.target?.trim();
  if (!typed && level === 'six') return refuse('board', message('reach.draft.noTarget'));
  const target = typed ? parseWhole(typed, 'target') : LEVELS.four.targets.from;
  return isRefusal(target) ? target : { game: 'reach', level, tiles, target };
}

/** What keeps a puzzle from being a daily one, though it can still be shared. */
function unfitnessOf({ level, tiles, target }: ReachPuzzle): Text | undefined {
  const usual = LEVELS[level].tileCount;
  if (tiles.length !== usual) return message('reach.unusual.count', { usual, count: tiles.length });
  return level === 'six' && tiles.includes(target) ? message('reach.unusual.targetAtHand') : undefined;
}

function warningsOf(puzzle: ReachPuzzle): Text[] {
  const { pack, targets } = LEVELS[puzzle.level];
  const copiesIn = (faces: readonly number[], face: number): number => faces.filter((one) => one === face).length;
  const stray = puzzle.tiles.find((face) => copiesIn(puzzle.tiles, face) > copiesIn(pack, face));
  return [
    unfitnessOf(puzzle),
    stray !== undefined && message('reach.unusual.face', { face: stray, copies: copiesIn(pack, stray) }),
    !isWithin(puzzle.target, targets) &&
      (targets.from === targets.to
        ? message('reach.unusual.target', { usual: targets.from })
        : message('reach.unusual.targetRange', targets)),
  ].flatMap((warning) => warning || []);
}

export function compose(draft: ReachDraft): Composed<ReachPuzzle> | Refusal {
  const puzzle = readDraft(draft);
  if (isRefusal(puzzle)) return puzzle;
  const solved = catchRefusal(() => solveReach(puzzle));
  if (isRefusal(solved)) return solved;
  if (solved.value === puzzle.target) return { puzzle, warnings: warningsOf(puzzle) };
  const target = targetOf(puzzle);
  return refuse(
    'no-solution',
    solved.value === null
      ? message('reach.draft.noSolution', { target })
      : message('reach.draft.onlyNear', { target, nearest: solved.value }),
  );
}

export function verify(draft: ReachDraft): Composed<Verified<ReachPuzzle>> | Refusal {
  const composed = compose(draft);
  if (isRefusal(composed)) return composed;
  const fault = unfitnessOf(composed.puzzle);
  return fault ? refuse('unfit', fault) : (composed as Composed<Verified<ReachPuzzle>>);
}
