import type { VNode } from 'preact';
import type { Template } from '../../../games/blanks/template.ts';
import type { Blank, Expression } from '../../../math/expression.ts';
import { Mathematics } from '../../../ui/mathematics.tsx';
import type { Entry } from './entry.ts';

/** In ems. A longer equation would be too small to tap on a phone, and takes several lines. */
const WIDEST_LINE = 21;
const SIGN_WIDTH = 1.15;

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
      'aria-label': `Blank ${index + 1}: ${choice?.label ?? 'empty'}`,
      'aria-current': index === entry.active,
      onClick: () => onBlank(index),
    };
    // Not an `mtext`, which counts as space and would leave the signs beside it none of their own.
    return (
      <mn {...control}>
        <span class={choice ? 'blanks-blank filled' : 'blanks-blank'}>
          <span class={choice && choice.label.length > 1 ? 'long' : undefined}>
            {choice ? <Mathematics of={choice.expression} /> : unfinished}
          </span>
        </span>
      </mn>
    );
  }

  const width = widthOf(template.left) + widthOf(template.right) + 2 * SIGN_WIDTH;
  return (
    <div
      class={`play-entry blanks-equation ${width > WIDEST_LINE ? 'wrapped' : ''}`}
      style={{ '--width': Math.min(width, WIDEST_LINE) }}
    >
      <Mathematics of={template} large leaf={(leaf) => (leaf.kind === 'blank' ? drawBlank(leaf) : undefined)} />
    </div>
  );
}

/** Roughly how many ems a part takes on one line, so that the styles can choose a size at which it fits. */
function widthOf(part: Expression): number {
  if (part.kind !== 'operation') return part.kind === 'blank' ? 1.8 : 0.6 * `${part.value}`.length;
  const [first, second = 0] = part.operands.map((operand) => {
    // A fraction bar stands in for brackets.
    return widthOf(operand) + (operand.bracketed && part.operator !== 'divide' ? 1.4 : 0);
  });
  if (part.operator === 'divide') return Math.max(first, second) + 0.3;
  return first + second + (part.operator === 'power' ? 0 : SIGN_WIDTH);
}
