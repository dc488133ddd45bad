import { message } from '../../../core/message.ts';
import { MAX_CHARACTERS } from '../../../math/parse.ts';
import type { Template } from '../rules/template.ts';
import { type Entry, emptyEntry, erase, put } from './entry.ts';
import { excerptOf, readTyped } from './reading.ts';

const MAX_SPELLING_SHOWN = 4;

/** Text that cannot be played loses a character, not a whole choice. */
export function eraseTyped(entry: Entry, template: Template): Entry {
  const { typed } = entry;
  return typed?.objection ? type(typed.onto, [...typed.text.trimEnd()].slice(0, -1).join(''), template) : erase(entry);
}

export function type(entry: Entry, more: string, template: Template): Entry {
  const onto = entry.typed?.onto ?? entry;
  const text = ((entry.typed?.text ?? '') + more).slice(0, MAX_CHARACTERS + 1);
  if (text.trim() === '') return onto;
  // A list may go on from blanks that were filled another way.
  const goesOn = onto.filling.some(Boolean);
  const { choices, isFromStart, rest, objection, isFaulty } = readTyped(
    template,
    goesOn ? text.replace(/^\s*[,;،؛]/, '') : text,
  );
  let written = isFromStart ? emptyEntry(template.blanks) : onto;
  let blank = written.active ?? 0;
  for (const choice of [...choices.map(({ text }) => text), ...(rest === undefined ? [] : [''])]) {
    if (written.active === undefined) {
      const excess = message('blanks.entry.pastEmptyBlanks', excerptOf(text));
      return { ...written, typed: { text, onto, blank, spelling: '', objection: excess, isFaulty: true } };
    }
    blank = written.active;
    written = put(written, blank, choice);
  }
  const spelling =
    rest && rest.length > MAX_SPELLING_SHOWN ? `${rest.slice(0, MAX_SPELLING_SHOWN - 2)}…` : (rest ?? '');
  return { ...written, typed: { text, onto, blank, spelling, objection, isFaulty } };
}
