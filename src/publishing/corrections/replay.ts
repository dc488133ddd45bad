import { isRefusal, orThrow } from '../../core/refusal.ts';
import type { Verdict } from '../../game/rules.ts';
import { RULES } from '../../games/parts.ts';
import type { Puzzle } from '../../games/registry.ts';
import { evaluate, exactArithmetic } from '../../math/evaluate.ts';
import type { Equation } from '../../math/expression.ts';
import { equals } from '../../math/rational.ts';

/** All that a verdict on an attempt depends on. */
export interface Circumstances {
  readonly puzzle: Puzzle;
  /** The names of the game's switches that were on. */
  readonly settings: readonly string[];
  /** The moves before the attempt, oldest first. */
  readonly earlier: readonly string[];
}

/** `refused` is for an attempt that breaks a rule or cannot be read, true or not. */
export type ReplayOutcome = 'valid' | 'untrue' | 'rearranged' | 'refused';

/** What the game's own rules make of an attempt. */
export interface Replay extends Pick<Verdict, 'verdict' | 'message'> {
  readonly outcome: ReplayOutcome;
}

const OUTCOMES: Record<string, ReplayOutcome> = {
  accepted: 'valid',
  duplicate: 'rearranged',
  'wrong-value': 'untrue',
};

function isPlainlyFalse(equation: Equation): boolean {
  const left = evaluate(equation.left, exactArithmetic);
  const right = evaluate(equation.right, exactArithmetic);
  return !isRefusal(left) && !isRefusal(right) && !equals(left, right);
}

export function replayAttempt({ puzzle, settings, earlier }: Circumstances, attempt: string): Replay {
  const rules = RULES.of(puzzle.game);
  const start = rules.start(puzzle, Object.fromEntries(settings.map((name) => [name, true])));
  const before = earlier.reduce((state, move) => rules.play(state, move).state, start);
  const objection = rules.objection?.(before, attempt);
  const { verdict, move } = objection ? { verdict: objection, move: undefined } : rules.play(before, attempt);
  // A game may keep a move whether or not it equals the target.
  const isKeptButFalse = move !== undefined && isPlainlyFalse(orThrow(rules.equationOf(puzzle, move)));
  const outcome = isKeptButFalse ? 'untrue' : (OUTCOMES[verdict.verdict] ?? 'refused');
  return { outcome, verdict: verdict.verdict, message: verdict.message };
}
