import { isRefusal, orThrow, type Refusal } from '../../core/refusal.ts';
import { RULES } from '../../games/parts.ts';
import type { Puzzle } from '../../games/registry.ts';
import { loadWalkthroughs } from '../../games/walkthroughs.ts';
import { wasStopped } from '../../jobs/stopped.ts';
import { worded } from '../../language/say.ts';
import { printEquation } from '../../math/print.ts';
import type { Publisher } from '../publisher.ts';
import { checkText, type TextCheck } from './check-text.ts';
import { linesOf, type WalkthroughText } from './walkthrough.ts';

/** Plays the listed solutions as a player would. Whatever the solver finds that is then still new was left out. */
function solutionProblems(puzzle: Puzzle, listed: readonly string[], solved: readonly string[]): string[] {
  const rules = RULES.of(puzzle.game);
  const problems: string[] = [];
  let state = rules.start(puzzle);
  for (const line of listed) {
    const { state: next, verdict } = rules.play(state, line);
    if (verdict.verdict === 'duplicate') problems.push(`“${line}” is an earlier solution again`);
    else if (next === state) problems.push(`“${line}” is not a solution. ${worded(verdict.message)}`);
    state = next;
  }
  for (const move of solved.filter((candidate) => rules.play(state, candidate).state !== state)) {
    problems.push(`A solution is missing: ${printEquation(orThrow(rules.equationOf(puzzle, move)))}`);
  }
  return problems;
}

/**
 * Solves the puzzle afresh and works out the text. With any problem, it may not be on the site. Refuses only if the
 * solver was stopped, which proves nothing.
 */
export async function checkWalkthrough(
  { runJob }: Publisher,
  puzzle: Puzzle,
  { title, body, solutions }: Omit<WalkthroughText, 'aiAssisted'>,
): Promise<TextCheck | Refusal> {
  const solved = await runJob('solve', puzzle);
  if (isRefusal(solved) && wasStopped(solved)) return solved;
  const { countOf, valuer } = orThrow(await loadWalkthroughs(puzzle.game));
  const text = checkText({ title, body }, isRefusal(solved) ? countOf(puzzle) : solved.length, valuer);
  return {
    ...text,
    problems: [
      ...(body ? [] : ['The text is empty']),
      ...text.problems,
      ...(isRefusal(solved) ? [worded(solved.message)] : solutionProblems(puzzle, linesOf(solutions), solved)),
    ],
  };
}
