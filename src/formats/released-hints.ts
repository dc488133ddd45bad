/** Release 1.0 stored a hint's English text, and knew an opening line that solutions share by that text. */
export function withoutWords({ line, text, ...rest }: Record<string, unknown>): unknown {
  if (typeof text !== 'string') return undefined;
  const tiles = /^One solution uses (?:only )?(.+)\.$/.exec(text)?.[1].replace(/, | and /g, ' ');
  const blank = /^One missing solution looks like this: (.+) = /.exec(text)?.[1];
  const opening = line === 0 && (tiles ?? blank ?? (`${rest.puzzle}`.includes('/blanks/') && 'argument'));
  return { ...rest, kind: 'hinted', step: line, ...(opening && { opening }) };
}
