import { isRefusal, type Refusal, refuse } from '../../../core/refusal.ts';
import { strayDateIn } from '../../kit/spreadsheet.ts';
import { BLANKS_LEVELS, type BlanksDraft } from '../puzzle.ts';
import { DIGITS, splitKeypad } from '../rules/keypad.ts';
import { MASTER } from '../rules/quantity.ts';
import { readTemplate, type Template } from '../rules/template.ts';

function choicesOf({ level = '', choices = '' }: BlanksDraft): string[] | undefined | Refusal {
  const named = level.trim().toLowerCase();
  if (named && !BLANKS_LEVELS.some((known) => known === named)) {
    return refuse('level', `“${level}” is not a level of Blanks: choose standard or master`);
  }
  if (!choices.trim()) {
    return named === 'master' ? refuse('choices', 'A Master puzzle needs choices, such as 1/2, 2, sqrt(2)') : undefined;
  }
  const typed = strayDateIn('choices', choices) ?? splitKeypad(choices);
  if (isRefusal(typed) || named !== 'standard') return typed;
  if (`${typed.toSorted()}` === `${DIGITS}`) return undefined;
  return refuse('choices', 'A Standard puzzle uses the digits 0 to 9: leave out the choices, or make it Master');
}

/** The equation without its `= target`. */
export function leftSideOf({ equation = '' }: BlanksDraft): string {
  return equation.split(/[=＝]/)[0];
}

/** Without a level, a draft with choices is Master. Its target may stand in the equation, in `target`, or in both. */
export function readDraft(draft: BlanksDraft): Template | Refusal {
  const { equation = '', target = '' } = draft;
  if (!equation.trim()) return refuse('equation', 'A Blanks puzzle needs an equation, such as _*_+_=47');
  const choices = choicesOf(draft);
  if (isRefusal(choices)) return choices;
  if (!target.trim()) return readTemplate(equation, choices);
  const left = leftSideOf(draft);
  const template = strayDateIn('target', target) ?? readTemplate(`${left}=${target}`, choices);
  if (isRefusal(template) || !equation.slice(left.length + 1).trim()) return template;
  const written = readTemplate(equation, choices);
  if (isRefusal(written) || MASTER.same(written.target, template.target)) return written;
  return refuse('target', `The target ${target.trim()} is not the one in the equation: give it just once`);
}
