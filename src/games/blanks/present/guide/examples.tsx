import type { VNode } from 'preact';
import { orThrow } from '../../../../core/refusal.ts';
import { Moves, type MovesProps } from '../../../../ui/guides/examples.tsx';
import { Mathematics } from '../../../../ui/math/mathematics.tsx';
import type { BlanksPuzzle } from '../../puzzle.ts';
import { blanksRules } from '../../rules/rules.ts';

export const STANDARD_BLANKS: BlanksPuzzle = {
  game: 'blanks',
  level: 'standard',
  equation: '_*_+_=53',
  choices: [...'0123456789'],
  count: 3,
};

export const MASTER_BLANKS: BlanksPuzzle = {
  game: 'blanks',
  level: 'master',
  equation: '_*_=4',
  choices: ['1/2', 'sqrt(2)', 'sqrt(3)', 'sqrt(8)', '8'],
  count: 2,
};

/** Example moves, each written into the blanks. */
export function Fillings({ puzzle, moves }: MovesProps<BlanksPuzzle>): VNode {
  const filled = (move: string): VNode => <Mathematics of={orThrow(blanksRules.equationOf(puzzle, move)).left} large />;
  return <Moves puzzle={puzzle} moves={moves} typeset={filled} />;
}
