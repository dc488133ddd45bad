/**
 * Keeps a value's own order within a sentence that runs from right to left: `3 − 1` would otherwise show as `1 − 3`.
 * Each line goes between Unicode's isolates, but for an address, which a messaging app would take them to be part of.
 * The build copies this function into such a language's words, so it must use nothing outside itself.
 */
export function isolate(value: unknown): string {
  return `${value}`.replace(/\S(.*\S)?/g, (line) => {
    if (/^https?:\S+$/.test(line)) return line;
    if (/[\u0590-\u08ff]/.test(line)) return `\u2067${line}\u2069`;
    // Broken over two lines it would be hard to follow, so what fits a phone's line stays in one piece.
    return `\u2068${line.length <= 24 ? line.replaceAll(' ', '\u00a0') : line}\u2069`;
  });
}
