import type { VNode } from 'preact';
import { say } from '../../../../language/say.ts';
import { printValue } from '../../../../math/print.ts';
import type { GuessPuzzle } from '../../puzzle.ts';
import { guessRules } from '../../rules/rules.ts';
import { GuessLine, MarkLegend } from '../figure.tsx';

export const HIDDEN_EQUATION: GuessPuzzle = { game: 'guess', level: 'standard', target: 24, answer: '(2+6)*3' };

/** A game, with the marks that the rules give. */
export function GuessRows({ guesses }: { readonly guesses: readonly string[] }): VNode {
  const start = guessRules.start(HIDDEN_EQUATION);
  const { rows } = guesses.reduce((state, guess) => guessRules.play(state, guess).state, start);
  return (
    <figure class="example-guesses">
      {rows.map((row) => (
        <div key={row.cells} class="row">
          <GuessLine level={HIDDEN_EQUATION.level} clue={row} />
          <math>
            <mo>{row.equalsTarget ? '=' : '≠'}</mo>
            <mn>{HIDDEN_EQUATION.target}</mn>
          </math>
          {!row.equalsTarget && <small>{say('guess.guide.makes', { value: printValue(row.value) })}</small>}
        </div>
      ))}
      <figcaption>
        <MarkLegend />
      </figcaption>
    </figure>
  );
}
