import type { Approach } from '../explain/explanation.ts';
import type { BlanksDraft } from '../puzzle.ts';

export type Starter = BlanksDraft & { readonly equation: string; readonly approach: Approach };

function starter(approach: Approach, equation: string, choices?: string): Starter {
  const draft = choices ? { level: 'master', choices } : { level: 'standard' };
  return { game: 'blanks', ...draft, equation, approach };
}

/**
 * The puzzles of a new site's first walkthroughs, three for each approach. The generator never uses their equations,
 * which is why those are spelled as puzzles spell them.
 */
export const STARTER_DRAFTS: readonly Starter[] = [
  starter('factor-bound', '_*_*_=168'),
  starter('factor-bound', '_*(_+_)=112'),
  starter('factor-bound', '(_*_+5)*_=180'),
  starter('remainder-range', '_*_+_=58'),
  starter('remainder-range', '_*_-_=40'),
  starter('remainder-range', '_*_+_*_=113'),
  starter('root-identity', 'sqrt(_)*sqrt(_)*sqrt(_)=12'),
  starter('root-identity', '_*_+_=7', '1, sqrt(2), sqrt(3), sqrt(8), 3, sqrt(12)'),
  starter('root-identity', '_-_=sqrt(3)', 'sqrt(2), sqrt(3), sqrt(5), sqrt(8), sqrt(12), 4, sqrt(20), sqrt(27)'),
  starter('cases', '_^_=4', '-2, 1/2, sqrt(2), 2, 4'),
  starter('cases', '_/_+_=2', '1/2, 2/3, 4/3, 3/2'),
  starter('cases', '_*(_-_)=2', '1/2, 2/3, 1, 4'),
];
