/** Typed text as it is stored: trimmed, with plain line ends, and without the control characters that PostgreSQL or XML refuse. */
export function tidy(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]|\p{Cs}|\p{Noncharacter_Code_Point}/gu, '')
    .trim();
}
