import type { ComponentChildren, VNode } from 'preact';
import { orThrow } from '../../core/refusal.ts';
import type { BlanksPuzzle } from '../../games/blanks/puzzle.ts';
import { blanksRules } from '../../games/blanks/rules/rules.ts';
import { GuessLine, MarkLegend } from '../../games/guess/present/figure.tsx';
import type { GuessPuzzle } from '../../games/guess/puzzle.ts';
import { guessRules } from '../../games/guess/rules/rules.ts';
import type { TilesPuzzle } from '../../games/tiles/puzzle.ts';
import { counted } from '../../language/english.ts';
import { parseSides } from '../../math/parse.ts';
import { printValue } from '../../math/print.ts';
import { Mathematics } from '../math/mathematics.tsx';

/* The guides show mathematics only through the parts below, so that a test can put every example to the engine. */

export const BOARD: TilesPuzzle = {
  game: 'tiles',
  level: 'easy',
  tiles: [2, 3, 5, 7, 8, 9, 12],
  center: 9,
  target: 24,
  operators: 'basic',
  goal: { maxTiles: 3, byTiles: [0, 0, 7] },
};

export const TWINS_BOARD: TilesPuzzle = {
  ...BOARD,
  tiles: [2, 3, 4, 5, 5, 8, 10],
  center: 4,
  target: 30,
  goal: { maxTiles: 3, byTiles: [0, 0, 7] },
};

export const IMPOSSIBLE_BOARD: TilesPuzzle = {
  ...BOARD,
  level: 'impossible',
  operators: 'all',
  goal: { maxTiles: 2, byTiles: [0, 6] },
};

export const HIDDEN_EQUATION: GuessPuzzle = { game: 'guess', level: 'standard', target: 24, answer: '(2+6)*3' };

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

/** An expression, or a true equation, typeset in a line of text. */
export function Formula({ children }: { readonly children: string }): VNode {
  const { left, right } = orThrow(parseSides(children, { negation: true, blanks: true, marks: true }));
  return <Mathematics of={right ? { left, right } : left} division="inline" />;
}

export interface ExampleMove {
  readonly move: string;
  /** What the game says to it after the moves before it. `accepted` unless given. */
  readonly verdict?: string;
  readonly points?: number;
  readonly why: ComponentChildren;
}

interface MovesProps {
  readonly puzzle: TilesPuzzle | BlanksPuzzle;
  readonly moves: readonly ExampleMove[];
}

/** Moves in one game, in order, each with what becomes of it. */
export function Moves({ puzzle, moves }: MovesProps): VNode {
  return (
    <ul class="example-moves">
      {moves.map((example) => (
        <li key={example.move}>
          {puzzle.game === 'blanks' ? (
            <Mathematics of={orThrow(blanksRules.equationOf(puzzle, example.move)).left} large />
          ) : (
            <Formula>{example.move}</Formula>
          )}
          <Outcome {...example} />
          <p>{example.why}</p>
        </li>
      ))}
    </ul>
  );
}

function Outcome({ verdict = 'accepted', points }: ExampleMove): VNode {
  if (verdict === 'duplicate') return <span class="badge warn">Already found</span>;
  if (verdict !== 'accepted') return <span class="badge bad">Refused</span>;
  if (points === undefined) return <span class="badge good">Counts</span>;
  return <span class="badge good">{counted(points, 'point')}</span>;
}

/** A game of Guess, with the marks that the rules give. */
export function GuessRows({ guesses }: { readonly guesses: readonly string[] }): VNode {
  const start = guessRules.start(HIDDEN_EQUATION);
  const { rows } = guesses.reduce((state, guess) => guessRules.play(state, guess).state, start);
  return (
    <figure class="example-guesses">
      {rows.map((row) => (
        <div key={row.cells} class="row">
          <GuessLine clue={row} />
          <math>
            <mo>{row.equalsTarget ? '=' : '≠'}</mo>
            <mn>{HIDDEN_EQUATION.target}</mn>
          </math>
          {!row.equalsTarget && <small>makes {printValue(row.value)}</small>}
        </div>
      ))}
      <figcaption>
        <MarkLegend />
      </figcaption>
    </figure>
  );
}
