/** What every site published before it had a choice. Written out, so that no later game joins it. */
export const FORMER_LINEUP: readonly string[] = [
  'tiles/easy',
  'tiles/medium',
  'tiles/hard',
  'tiles/impossible',
  'guess/standard',
  'blanks/standard',
  'blanks/master',
];
