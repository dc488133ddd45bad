import { message } from '../../../core/message.ts';
import { catchRefusal, isRefusal, type Refusal, refuse } from '../../../core/refusal.ts';
import type { Composed, Hints, Verified, Workshop } from '../../../game/workshop.ts';
import { print } from '../../../math/print.ts';
import { topicOf } from '../../kit/topic.ts';
import { explainTemplate } from '../explain/explain.ts';
import type { BlanksDraft, BlanksPuzzle } from '../puzzle.ts';
import { type Filling, keyMaker, moveOf, readFilling } from '../rules/filling.ts';
import { labelOf } from '../rules/keypad.ts';
import { printLabeled } from '../rules/labels.ts';
import { readPuzzle } from '../rules/read-template.ts';
import { puzzleOf, type Template } from '../rules/template.ts';
import { search } from '../solver/search.ts';
import { leftSideOf, readDraft } from './draft.ts';
import { generate } from './generate.ts';
import { blemishesOf, isPublishable, MAX_SOLUTIONS, MIN_SOLUTIONS } from './quality.ts';
import { blanksRater } from './rater.ts';
import { candidateTargets } from './targets.ts';
import { generateOnTopic } from './topical.ts';

const MAX_TARGETS_SUGGESTED = 24;

function solutionsOf(template: Template): Filling[] | Refusal {
  const outcome = search(template);
  return isRefusal(outcome) ? outcome : outcome.list();
}

/** The puzzle, and what would keep it from being published. */
function assess(draft: BlanksDraft): (Composed<BlanksPuzzle> & { readonly fault?: Refusal }) | Refusal {
  const typed = readDraft(draft);
  if (isRefusal(typed)) return typed;
  // What is solved is the puzzle as it will be stored, and as players will read it.
  const template = readPuzzle(puzzleOf(typed, 0));
  if (isRefusal(template)) return template;
  const outcome = search(template);
  if (isRefusal(outcome)) return outcome;
  const { count } = outcome;
  if (count === 0) {
    const sides = { left: print(template.left), target: labelOf(template.right) };
    return refuse('no-solution', message('blanks.draft.noSolution', sides));
  }
  const puzzle = puzzleOf(template, count);
  if (!isPublishable(count)) {
    const fault = message('blanks.draft.solutionCount', { count, least: MIN_SOLUTIONS, most: MAX_SOLUTIONS });
    return { puzzle, warnings: [], fault: refuse('solution-count', fault) };
  }
  const solutions = outcome.list();
  if (isRefusal(solutions)) return solutions;
  return { puzzle, warnings: blemishesOf(template, solutions) };
}

function hints(puzzle: BlanksPuzzle, moves: readonly string[]): Hints | undefined {
  const template = readPuzzle(puzzle);
  const solutions = isRefusal(template) ? template : solutionsOf(template);
  if (isRefusal(template) || isRefusal(solutions)) return undefined;
  const keyOf = keyMaker(template);
  const played = moves.map((move) => readFilling(template, move));
  const found = new Set(played.flatMap((filling) => (isRefusal(filling) ? [] : [keyOf(filling)])));
  const missing = solutions.find((solution) => !found.has(keyOf(solution)));
  if (!missing) return undefined;

  // The key that the fewest other solutions use says the most about this one.
  const users = missing.map((place) => solutions.filter((solution) => solution.includes(place)).length);
  const shown = users.indexOf(Math.min(...users));
  const partial = printLabeled(template.left, (blank) =>
    blank === shown ? template.keypad[missing[blank]].label : '□',
  );
  const explanation = explainTemplate(template);
  const reasoning = isRefusal(explanation) ? [] : [explanation.steps[0].text];
  return {
    solution: moveOf(template, missing),
    opening: reasoning.length > 0 ? 'argument' : partial,
    lines: [...reasoning, message('blanks.hint.outline', { equation: `${partial} = ${labelOf(template.right)}` })],
  };
}

export const blanksWorkshop: Workshop<BlanksPuzzle> = {
  compose(draft) {
    const assessed = assess(draft);
    if (isRefusal(assessed)) return assessed;
    const { puzzle, warnings, fault } = assessed;
    return { puzzle, warnings: fault ? [fault.message, ...warnings] : warnings };
  },

  verify(draft) {
    const assessed = assess(draft);
    if (isRefusal(assessed)) return assessed;
    return assessed.fault ?? { puzzle: assessed.puzzle as Verified<BlanksPuzzle>, warnings: assessed.warnings };
  },

  solve(puzzle) {
    const template = readPuzzle(puzzle);
    if (isRefusal(template)) return template;
    const solutions = solutionsOf(template);
    return isRefusal(solutions) ? solutions : solutions.map((solution) => moveOf(template, solution));
  },

  generate(level, random, filters) {
    const topic = topicOf(filters);
    return topic ? generateOnTopic(level, random, topic) : generate(level, random);
  },

  hints,
  rater: blanksRater,

  suggestTargets(draft) {
    const template = readDraft({ ...draft, equation: leftSideOf(draft), target: '0' });
    if (isRefusal(template)) return template;
    return catchRefusal(() => {
      const fitting = candidateTargets(template)
        .map((candidate) => ({ ...candidate, solutions: candidate.solve() }))
        .filter(({ solutions }) => isPublishable(solutions.count));
      const good = fitting.filter((one) => blemishesOf(one.template, one.solutions.list()).length === 0);
      const offered = good.length > 0 ? good : fitting;
      const stride = Math.ceil(offered.length / MAX_TARGETS_SUGGESTED);
      return offered
        .filter((_, position) => position % stride === 0)
        .map(({ target, solutions }) => ({ target: `${target}`, solutions: solutions.count }));
    });
  },
};
