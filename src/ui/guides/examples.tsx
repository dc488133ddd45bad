import type { ComponentChildren, VNode } from 'preact';
import { orThrow } from '../../core/refusal.ts';
import type { BasePuzzle } from '../../game/rules.ts';
import { say } from '../../language/say.ts';
import { parseSides } from '../../math/parse.ts';
import { Mathematics } from '../math/mathematics.tsx';

/* The guides show mathematics only through the parts below, so that a test can put every example to the engine. */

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

export interface MovesProps<Puzzle extends BasePuzzle> {
  readonly puzzle: Puzzle;
  readonly moves: readonly ExampleMove[];
  /** For a move that is not an expression by itself. */
  readonly typeset?: (move: string) => VNode;
}

/** Moves in one game, in order, each with what becomes of it. */
export function Moves({ moves, typeset }: MovesProps<BasePuzzle>): VNode {
  return (
    <ul class="example-moves">
      {moves.map((example) => (
        <li key={example.move}>
          {typeset ? typeset(example.move) : <Formula>{example.move}</Formula>}
          <Outcome {...example} />
          <p>{example.why}</p>
        </li>
      ))}
    </ul>
  );
}

function Outcome({ verdict = 'accepted', points }: ExampleMove): VNode {
  if (verdict === 'duplicate') return <span class="badge warn">{say('guide.alreadyFound')}</span>;
  if (verdict !== 'accepted') return <span class="badge bad">{say('guide.refused')}</span>;
  if (points === undefined) return <span class="badge good">{say('guide.counts')}</span>;
  return <span class="badge good">{say('guide.points', { points })}</span>;
}
