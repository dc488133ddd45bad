import type { VNode } from 'preact';
import { notated } from '../../../language/notation.ts';
import { say } from '../../../language/say.ts';
import type { Blank, Leaf } from '../../../math/expression.ts';
import { type TypesetOptions, typeset } from '../../../math/typeset.ts';
import { Mathematics, make, mathLine } from '../../../ui/math/mathematics.tsx';
import { hasFractionKeys, type Template } from '../rules/template.ts';
import type { Entry } from './entry.ts';
import { type Piece, piecesOf, widthOfEquation } from './pieces.ts';

/** In ems. A longer equation would be too small to tap on a phone, and takes several lines. */
const MAX_LINE_WIDTH = 21;

interface EquationProps {
  readonly template: Template;
  readonly entry: Entry;
  readonly onBlank: (blank: number) => void;
}

/**
 * The equation, typeset around blanks that can be tapped. Nothing inside MathML should take the focus, so the keyboard
 * moves among them from the typing field.
 */
export function FillableEquation({ template, entry, onBlank }: EquationProps): VNode {
  function drawBlank({ index }: Blank): VNode {
    const choice = template.keypad.find(({ text }) => text === entry.filling[index]);
    const unfinished = entry.typed?.blank === index ? entry.typed.spelling : undefined;
    const control = {
      role: 'button' as const,
      'aria-label': choice
        ? say('blanks.board.filledBlank', { place: index + 1, choice: choice.label })
        : say('blanks.board.emptyBlank', { place: index + 1 }),
      'aria-current': index === entry.active,
      onClick: () => onBlank(index),
    };
    // Not an `mtext`, which counts as space and would leave the signs beside it none of their own.
    return (
      <mn {...control}>
        <span class={choice ? 'blanks-blank filled' : 'blanks-blank'}>
          <span class={choice && choice.label.length > 1 ? 'long' : undefined}>
            {choice ? <Mathematics of={choice.expression} /> : unfinished && notated(`${unfinished}0`).slice(0, -1)}
          </span>
        </span>
      </mn>
    );
  }

  const leaf = (part: Leaf): VNode | undefined => (part.kind === 'blank' ? drawBlank(part) : undefined);
  const layout = { hasTallBlanks: hasFractionKeys(template) };
  const width = widthOfEquation(template, layout);
  const isWrapped = width > MAX_LINE_WIDTH;
  return (
    <div
      class={`play-entry blanks-equation ${isWrapped ? 'wrapped' : ''}`}
      style={{ '--width': Math.min(width, MAX_LINE_WIDTH) }}
    >
      {isWrapped ? (
        // MathML does not break lines, so each piece is mathematics of its own.
        piecesOf(template, layout).map((piece, place) => (
          <PieceOfEquation key={place} piece={piece} leaf={leaf} {...layout} />
        ))
      ) : (
        <Mathematics of={template} large leaf={leaf} {...layout} />
      )}
    </div>
  );
}

function PieceOfEquation({ piece, ...options }: { readonly piece: Piece } & TypesetOptions<VNode>): VNode {
  // A stretched bracket would not match its partner in another piece.
  const brackets = (bracket: string, count: number): VNode[] =>
    Array.from({ length: count }, () => make('mo', { stretchy: 'false' }, bracket));
  const sign = piece.sign ? [make('mo', { form: 'infix' }, piece.sign)] : [];
  const part = typeset(piece.part, make, options);
  return <div>{mathLine([...sign, ...brackets('(', piece.opens), part, ...brackets(')', piece.closes)], true)}</div>;
}
