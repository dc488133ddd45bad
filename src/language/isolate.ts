/**
 * Keeps a value's own order within a sentence that runs from right to left: `3 − 1` would otherwise show as `1 − 3`.
 * Each line goes between Unicode's isolates, but for an address, which a messaging app would take them to be part of.
 * The build copies this function into such a language's words, so it must use nothing outside itself.
 */
export function isolate(value: unknown): string {
  return `${value}`.replace(/\S(.*\S)?/g, (line) =>
    /^https?:\S+$/.test(line) ? line : `${/[\u0590-\u08ff]/.test(line) ? '\u2067' : '\u2068'}${line}\u2069`,
  );
}
