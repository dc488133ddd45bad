import { message } from '../../core/message.ts';
import { isRefusal } from '../../core/refusal.ts';
import type { Approach, Walkthroughs } from '../../game/walkthroughs.ts';
import { explainTemplate } from './explain/explain.ts';
import { APPROACHES } from './explain/explanation.ts';
import { nameOf } from './explain/words.ts';
import type { BlanksPuzzle } from './puzzle.ts';
import { inBrief } from './rules/brief.ts';
import { compareValues } from './rules/compare.ts';
import { labelOf, numberOf } from './rules/keypad.ts';
import { printQuantity } from './rules/quantity.ts';
import { readPuzzle } from './rules/read-template.ts';
import { STARTER_DRAFTS } from './workshop/starters.ts';

const WORDS = {
  'factor-bound': ['blanks.walkthrough.factors', 'blanks.walkthrough.factorsSummary'],
  'remainder-range': ['blanks.walkthrough.remainders', 'blanks.walkthrough.remaindersSummary'],
  'root-identity': ['blanks.walkthrough.roots', 'blanks.walkthrough.rootsSummary'],
  cases: ['blanks.walkthrough.cases', 'blanks.walkthrough.casesSummary'],
} as const;

export const blanksWalkthroughs: Walkthroughs<BlanksPuzzle> = {
  approaches: APPROACHES.map((id): Approach => {
    const [name, summary] = WORDS[id];
    return { id, name: message(name), summarize: (puzzle) => message(summary, { puzzle }) };
  }),
  starters: STARTER_DRAFTS,
  exampleSolution: '5, 8, 7',

  valuer: {
    compare: compareValues,
    printValue(expression) {
      const value = numberOf(expression);
      return isRefusal(value) ? value : inBrief(printQuantity(value));
    },
  },

  countOf: ({ count }) => count,

  draft(puzzle) {
    const template = readPuzzle(puzzle);
    if (isRefusal(template)) return template;
    const explanation = explainTemplate(template);
    if (isRefusal(explanation)) return explanation;
    const equation = `${nameOf(template.left)} = ${labelOf(template.right)}`;
    return {
      approach: explanation.approach,
      title: message('blanks.walkthrough.title', { equation, count: puzzle.count }),
      paragraphs: explanation.steps,
      solutions: explanation.solutions.map((filling) => filling.join(', ')),
    };
  },
};
