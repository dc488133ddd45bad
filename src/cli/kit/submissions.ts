/** The submissions on a command line, with each `-` replaced by the lines of standard input. */
export async function submissionsIn(expressions: readonly string[]): Promise<string[]> {
  if (!expressions.includes('-')) return [...expressions];
  const { text } = await import('node:stream/consumers');
  const lines = (await text(process.stdin)).split(/[\r\n]+/).filter((line) => line.trim());
  return expressions.flatMap((expression) => (expression === '-' ? lines : [expression]));
}
