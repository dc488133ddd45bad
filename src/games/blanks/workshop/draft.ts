import { listed, message } from '../../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../../core/refusal.ts';
import { strayDateIn } from '../../kit/spreadsheet.ts';
import { BLANKS_LEVELS, type BlanksDraft } from '../puzzle.ts';
import { DIGITS } from '../rules/keypad.ts';
import { MASTER } from '../rules/quantity.ts';
import { splitKeypad } from '../rules/read-keypad.ts';
import { EXAMPLE_EQUATION, readTemplate } from '../rules/read-template.ts';
import type { Template } from '../rules/template.ts';

export const EXAMPLE_CHOICES = '1/2, 2, sqrt(2)';

export function unknownLevel(typed: string): Refusal {
  return refuse('level', message('blanks.draft.unknownLevel', { typed, levels: listed(BLANKS_LEVELS, 'or') }));
}

function choicesOf({ level = '', choices = '' }: BlanksDraft): string[] | undefined | Refusal {
  const named = level.trim().toLowerCase();
  if (named && !BLANKS_LEVELS.some((known) => known === named)) {
    return unknownLevel(level);
  }
  if (!choices.trim()) {
    return named === 'master'
      ? refuse('choices', message('blanks.draft.noChoices', { example: EXAMPLE_CHOICES }))
      : undefined;
  }
  const typed = strayDateIn('choices', choices) ?? splitKeypad(choices);
  if (isRefusal(typed) || named !== 'standard') return typed;
  if (`${typed.toSorted()}` === `${DIGITS}`) return undefined;
  return refuse('choices', message('blanks.draft.standardChoices', { first: 0, last: 9 }));
}

/** The equation without its `= target`. */
export function leftSideOf({ equation = '' }: BlanksDraft): string {
  return equation.split(/[=＝]/)[0];
}

/** Without a level, a draft with choices is Master. Its target may stand in the equation, in `target`, or in both. */
export function readDraft(draft: BlanksDraft): Template | Refusal {
  const { equation = '', target = '' } = draft;
  if (!equation.trim()) return refuse('equation', message('blanks.draft.noEquation', { example: EXAMPLE_EQUATION }));
  const choices = choicesOf(draft);
  if (isRefusal(choices)) return choices;
  if (!target.trim()) return readTemplate(equation, choices);
  const left = leftSideOf(draft);
  const template = strayDateIn('target', target) ?? readTemplate(`${left}=${target}`, choices);
  if (isRefusal(template) || !equation.slice(left.length + 1).trim()) return template;
  const written = readTemplate(equation, choices);
  if (isRefusal(written) || MASTER.same(written.target, template.target)) return written;
  return refuse('target', message('blanks.draft.twoTargets', { target: target.trim() }));
}
