import type { ComponentChildren, VNode } from 'preact';
import { Formula } from './examples.tsx';
import { anchorOf } from './sections.tsx';

const TERMS: Readonly<Record<string, ComponentChildren>> = {
  Argument:
    'The reasoning that shows why a Blanks puzzle has its solutions and no others. The program works one out for each puzzle.',
  Center: 'The tile in the middle of the board. Every solution must use it.',
  Completed:
    'Played far enough to count toward a streak: the fifth tier in Tiles, a win in Guess, or every solution in Blanks.',
  Cousins: (
    <>
      A product and its multiplied-out form, such as <Formula>5 × (4 + 2) = 5 × 4 + 5 × 2</Formula>. In Tiles they are
      different solutions.
    </>
  ),
  'Daily page': 'The record of one day’s puzzles, made by the program. It shows the solutions once the day is over.',
  Euler: 'The top tier in Tiles, for finding the whole goal. It is named after the mathematician Leonhard Euler.',
  Extra: 'A Tiles solution that is not part of the goal. It still scores, and its points count toward par.',
  Factorial: (
    <>
      The product of the whole numbers from 1 up to a number: <Formula>5! = 120</Formula>.
    </>
  ),
  Filling: 'A key for each blank of a Blanks puzzle. It is a solution if it makes the equation true.',
  Find: 'A solution that you have entered.',
  Freeze:
    'It forgives one missed day of a streak, by itself. You hold at most one, and earn it back with seven completed days.',
  Goal: 'What a Tiles puzzle asks for: every solution up to a certain number of tiles, and one pangram, all without padding.',
  'Hard mode': 'A setting in Guess under which every guess must fit the marks so far.',
  Identity: (
    <>
      A step that does nothing, or that throws a number away: adding or subtracting 0, multiplying or dividing by 1,
      multiplying by 0 or dividing 0; an exponent of 0 or 1, or a power of 1; 0 mod anything, or anything mod 1; and{' '}
      <Formula>√0</Formula>, <Formula>√1</Formula>, <Formula>0!</Formula>, <Formula>1!</Formula> and{' '}
      <Formula>2!</Formula>. Tiles refuses these however the 0 or 1 was made. Blanks allows them.
    </>
  ),
  Mark: 'What Guess tells you about one symbol: in the right place, elsewhere in the answer, or absent.',
  Master: 'The level of Blanks whose keypad has fractions and square roots.',
  Mod: (
    <>
      The remainder of a division: <Formula>17 mod 5 = 2</Formula>. It takes the sign of the divisor, so{' '}
      <Formula>(2 − 9) mod 3 = 2</Formula>.
    </>
  ),
  Padding: (
    <>
      Tiles that add nothing to a solution: terms that cancel, as in <Formula>5 − 3 − 2 = 0</Formula>; factors that
      cancel, as in <Formula>6 ÷ 2 ÷ 3 = 1</Formula>; a mod that is just a sum or a difference, as in{' '}
      <Formula>12 mod 9 = 12 − 9</Formula>; or a detour that comes back to a number inside it, as in{' '}
      <Formula>√(7^2) = 7</Formula>. A padded solution scores 1 point and is not part of the goal.
    </>
  ),
  Pangram: 'A Tiles solution that uses every tile. Without padding it earns 7 bonus points.',
  Par: 'The points that the whole goal of a Tiles puzzle is worth.',
  Revision: 'A change to a published puzzle. It always comes with a dated note, and it never costs you a streak.',
  'Step check': 'A filling worked out one operation at a time, in exact values.',
  Streak: 'The number of days in a row on which you completed a puzzle, each on its own day or the next.',
  Target: 'The number that an expression must equal.',
  Tier: 'One of the eight ranks in Tiles. The first seven are shares of par, and the last is Euler.',
  Twins: (
    <>
      Two tiles with the same number, marked <Formula>5a</Formula> and <Formula>5b</Formula>. Using one in place of the
      other makes a different solution.
    </>
  ),
  Walkthrough:
    'An article on one Blanks puzzle. It says how it was prepared, and an editor approves it before it is published.',
};

export function Glossary(): VNode {
  return (
    <dl class="terms">
      {Object.entries(TERMS).map(([term, meaning]) => (
        <>
          <dt id={anchorOf(term)}>{term}</dt>
          <dd>{meaning}</dd>
        </>
      ))}
    </dl>
  );
}
