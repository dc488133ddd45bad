import { MAX_NAME_LENGTH, MAX_NICKNAME_LENGTH, MAX_TITLE_LENGTH, type Member } from '../../formats/groups.ts';
import { tidy } from '../../publishing/text.ts';
import { turnAway } from './refusal.ts';

const collator = new Intl.Collator('en', { numeric: true });

/** On one line, and with nothing that would turn the text beside it around. */
function inOneLine(typed: string): string {
  return tidy(typed.normalize().replace(/\p{Bidi_Control}/gu, '')).replace(/\s+/g, ' ');
}

/** The same for names that differ only in case, width, spaces or what cannot be seen. */
export function folded(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}\u2800]/gu, '');
}

function readLine(typed: string, maxLength: number): string | undefined {
  const line = inOneLine(typed);
  return [...line].length <= maxLength && folded(line) !== '' ? line : undefined;
}

export function readName(typed: string): string {
  return readLine(typed, MAX_NAME_LENGTH) ?? turnAway('bad-name');
}

export function readNickname(typed: string): string {
  return readLine(typed, MAX_NICKNAME_LENGTH) ?? turnAway('bad-nickname');
}

/** A title often comes from a worksheet, so a long one is cut and not refused. */
export function readTitle(typed: string): string {
  return [...inOneLine(typed)].slice(0, MAX_TITLE_LENGTH).join('');
}

export function byNickname(a: Member, b: Member): number {
  return collator.compare(a.nickname, b.nickname);
}
