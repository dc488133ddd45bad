export interface GuessPuzzle {
  readonly game: 'guess';
  readonly level: 'standard';
  readonly target: number;
  /** In ASCII: `(2+5)*3`. */
  readonly answer: string;
}
