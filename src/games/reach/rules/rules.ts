import { enumerated, joined, message, type Text } from '../../../core/message.ts';
import { isRefusal, refuse } from '../../../core/refusal.ts';
import type { Rules, Status, Turn } from '../../../game/rules.ts';
import { constant } from '../../../math/expression.ts';
import { print, printValue } from '../../../math/print.ts';
import { type ReachDraft, type ReachPuzzle, roundOf } from '../puzzle.ts';
import { type Answer, BANDS, pointsFor, readAnswer, wrongValue } from './check.ts';

export interface ReachState {
  readonly puzzle: ReachPuzzle;
  /** The nearest answer so far, of those that earn points. */
  readonly best?: Answer & { readonly points: number };
}

export function targetOf({ target }: Pick<ReachPuzzle, 'target'>): string {
  return print(constant(target));
}

function play(state: ReachState, move: string): Turn<ReachState> {
  const { puzzle, best } = state;
  const turnAway = (verdict: string, why: Text): Turn<ReachState> => ({ state, verdict: { verdict, message: why } });
  if (best?.away === 0) return turnAway('finished', message('reach.over'));
  const round = roundOf(puzzle);
  const answer = readAnswer(round, move);
  if (isRefusal(answer))
    return { state, verdict: { verdict: answer.code, message: answer.message, span: answer.span } };

  const { away } = answer;
  const value = printValue(answer.value);
  const points = pointsFor(round, away);
  if (points === 0) return turnAway('wrong-value', wrongValue(answer.value, targetOf(puzzle)));
  if (best && away >= best.away) {
    return turnAway('no-nearer', message('reach.noNearer', { value, best: printValue(best.value) }));
  }
  const news = away === 0 ? message('reach.made', { value }) : message('reach.nearMiss', { value, away, points });
  return {
    state: { puzzle, best: { ...answer, points } },
    verdict: { verdict: 'accepted', message: news },
    move: print(answer.expression, 'ascii'),
  };
}

function summaryOf({ best }: ReachState): Text {
  if (!best) return message('reach.summary.notMade');
  const { away, points, places } = best;
  return away === 0
    ? message('reach.summary.made', { steps: places.length - 1 })
    : message('reach.summary.near', { away, points });
}

function status(state: ReachState): Status {
  const { best } = state;
  const isMade = best?.away === 0;
  return {
    completed: isMade,
    finished: isMade,
    // Within a band of points, nearer is still better.
    progress: best ? (10 * best.points - best.away) / 100 : 0,
    summary: summaryOf(state),
    tallies: { points: best?.points ?? 0 },
  };
}

function share(state: ReachState): Text {
  const earned = state.best?.points ?? 0;
  const bar = BANDS.toReversed().map(({ points }) => (earned >= points ? '🟪' : '⬜'));
  return joined([bar.join('') + (state.best?.away === 0 ? '🎯' : ''), summaryOf(state)]);
}

export const reachRules: Rules<ReachPuzzle, ReachState> = {
  poolsMoves: true,
  start: (puzzle) => ({ puzzle }),
  play,
  status,
  share,
  describe: (puzzle) =>
    message(puzzle.level === 'four' ? 'reach.taskWithAll' : 'reach.task', {
      target: targetOf(puzzle),
      numbers: enumerated(puzzle.tiles.map(String)),
    }),
  equationOf(puzzle, move) {
    const answer = readAnswer(roundOf(puzzle), move);
    if (isRefusal(answer)) return answer;
    const { numerator, denominator } = answer.value;
    if (denominator === 1n) return { left: answer.expression, right: constant(numerator) };
    return refuse('wrong-value', wrongValue(answer.value, targetOf(puzzle)));
  },
  fingerprint: ({ level, tiles, target }) => ['reach', level, tiles.toSorted((a, b) => a - b), target].join(' '),
  draftOf: ({ game, level, tiles, target }): ReachDraft => ({
    game,
    level,
    tiles: tiles.join(' '),
    target: `${target}`,
  }),
};
