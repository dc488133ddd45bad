import { h, type VNode } from 'preact';
import { say } from '../../../language/say.ts';
import type { Leaf } from '../../../math/expression.ts';
import { Mathematics } from '../../../ui/math/mathematics.tsx';
import type { BlanksPuzzle } from '../puzzle.ts';
import { shownTemplate } from './shown.ts';

export function BlanksFigure({ puzzle }: { readonly puzzle: BlanksPuzzle }): VNode {
  return (
    <>
      <EmptyEquation puzzle={puzzle} />
      <Keypad puzzle={puzzle} />
    </>
  );
}

function box(leaf: Leaf): VNode | undefined {
  if (leaf.kind !== 'blank') return undefined;
  // A child of <mi> is laid out as a block, so the box needs a wrapper to be aligned in.
  return h(
    'mi',
    null,
    <span>
      <span class="figure-box" role="img" aria-label={say('blanks.figure.blank')} />
    </span>,
  );
}

/** The equation, with a box for each blank. */
export function EmptyEquation({ puzzle }: { readonly puzzle: BlanksPuzzle }): VNode {
  return <Mathematics of={shownTemplate(puzzle)} leaf={box} large />;
}

export function Keypad({ puzzle }: { readonly puzzle: BlanksPuzzle }): VNode {
  return (
    <ul class="figure-keypad" aria-label={say('blanks.figure.keypad')}>
      {shownTemplate(puzzle).keypad.map(({ text, expression }) => (
        <li key={text}>
          <Mathematics of={expression} large />
        </li>
      ))}
    </ul>
  );
}
