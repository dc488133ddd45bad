import { enumerated, joined, message, type Text } from '../../../core/message.ts';
import { isRefusal } from '../../../core/refusal.ts';
import type { Rules, Verdict } from '../../../game/rules.ts';
import { print } from '../../../math/print.ts';
import type { BlanksDraft, BlanksPuzzle } from '../puzzle.ts';
import { inBrief } from './brief.ts';
import { type Filling, filledEquation, keyMaker, moveOf, printFilled, readFilling, valueOfFilling } from './filling.ts';
import { labelOf } from './keypad.ts';
import { withRaisedPowers } from './labels.ts';
import { MASTER, printWithResult } from './quantity.ts';
import { workOut } from './steps.ts';
import { type Template, templateOf } from './template.ts';

export interface Find {
  readonly filling: Filling;
  readonly move: string;
  readonly key: string;
}

export interface BlanksState {
  readonly puzzle: BlanksPuzzle;
  readonly template: Template;
  readonly found: readonly Find[];
}

/** `accepted`, `duplicate`, `wrong-value`, `domain` (a refused step), `unknown-choice`, `ambiguous` or `syntax`. */
export interface BlanksVerdict extends Verdict {
  /** The filling, whenever it could be read. */
  readonly filling?: Filling;
  /** The new find, or for a duplicate the earlier one. */
  readonly find?: Find;
}

/** Judges one filling, for a player who has already found `found`. */
export function judge(template: Template, found: readonly Find[], text: string): BlanksVerdict {
  const filling = readFilling(template, text);
  if (isRefusal(filling)) return { verdict: filling.code, message: filling.message };
  const value = valueOfFilling(template, filling);
  if (isRefusal(value)) {
    const step = workOut(template, filling).at(-1)?.text ?? printFilled(template, filling);
    return {
      verdict: 'domain',
      message: message('blanks.verdict.stepRefused', { step, reason: value.message }),
      filling,
    };
  }
  const written = printFilled(template, filling);
  const target = labelOf(template.right);
  if (!MASTER.same(value, template.target)) {
    const worked = inBrief(printWithResult(written, value));
    return { verdict: 'wrong-value', message: message('blanks.verdict.wrongValue', { worked, target }), filling };
  }
  const key = keyMaker(template)(filling);
  const move = moveOf(template, filling);
  const find = found.find((earlier) => earlier.key === key);
  if (!find) {
    const praise = message('blanks.verdict.correct', { equation: `${written} = ${target}` });
    return { verdict: 'accepted', message: praise, filling, find: { filling, move, key } };
  }
  const id = find.move === move ? 'blanks.verdict.alreadyFound' : 'blanks.verdict.foundInAnotherOrder';
  return {
    verdict: 'duplicate',
    message: message(id, { filling: printFilled(template, find.filling) }),
    filling,
    find,
  };
}

function summaryOf({ puzzle, found }: BlanksState): Text {
  return message('blanks.summary', { found: found.length, count: puzzle.count });
}

const MAX_SQUARES_SHARED = 12;

export const blanksRules: Rules<BlanksPuzzle, BlanksState, BlanksVerdict> = {
  poolsMoves: true,

  start: (puzzle) => ({ puzzle, template: templateOf(puzzle), found: [] }),

  play(state, move) {
    const verdict = judge(state.template, state.found, move);
    if (verdict.verdict !== 'accepted' || !verdict.find) return { state, verdict };
    return { state: { ...state, found: [...state.found, verdict.find] }, verdict, move: verdict.find.move };
  },

  status(state) {
    const progress = Math.min(1, state.found.length / state.puzzle.count);
    const finished = progress === 1;
    return {
      completed: finished,
      finished,
      progress,
      summary: summaryOf(state),
      tallies: { found: state.found.length },
    };
  },

  share(state) {
    const { count } = state.puzzle;
    if (count > MAX_SQUARES_SHARED) return summaryOf(state);
    const squares = Array.from({ length: count }, (_, index) => (index < state.found.length ? '🟪' : '⬜'));
    return joined([squares.join(''), summaryOf(state)]);
  },

  describe(puzzle) {
    const template = templateOf(puzzle);
    const keys = enumerated(template.keypad.map(({ label }) => label));
    const equation = withRaisedPowers(`${print(template.left)} = ${labelOf(template.right)}`);
    return puzzle.level === 'master' ? message('blanks.withKeys', { equation, keys }) : equation;
  },

  equationOf(puzzle, move) {
    const template = templateOf(puzzle);
    const filling = readFilling(template, move);
    return isRefusal(filling) ? filling : filledEquation(template, filling);
  },

  fingerprint: ({ level, equation, choices }) => `blanks ${level} ${equation} ${choices.toSorted()}`,

  draftOf: ({ game, level, equation, choices }): BlanksDraft =>
    level === 'master' ? { game, level, equation, choices: choices.join(', ') } : { game, level, equation },
};
