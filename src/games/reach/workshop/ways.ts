import type { Expression } from '../../../math/expression.ts';
import type { Round } from '../puzzle.ts';
import { ideasOf, inEasiestOrder, type RatedIdea } from './solve.ts';

/**
 * The ways that people are shown, each in its easiest order: the easiest idea, and then the shortest if that takes
 * fewer tiles. There are none if the target cannot be made.
 */
export function waysOf(round: Round, ideas: readonly RatedIdea[] = ideasOf(round)): Expression[] {
  if (ideas.length === 0) return [];
  const easiest = ideas.reduce((best, idea) => (idea.effort < best.effort ? idea : best));
  return [...new Set([easiest, ideas[0]])].map((idea) => inEasiestOrder(round, idea));
}
