import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Span } from '../../../core/refusal.ts';
import { notated } from '../../../language/notation.ts';
import { worded } from '../../../language/say.ts';
import { valueInBrief } from '../../../math/print.ts';
import { equals, integer, type Rational } from '../../../math/rational.ts';
import { type Entry, type Piece, piecesOf } from './entry.ts';

/** In ems: what the narrowest screen shows without scrolling. */
const ALWAYS_FITS = 16;
/** In pixels: a tap above or below the text counts as this far inside it. */
const LINE_EDGE = 6;

interface EntryLineProps {
  readonly entry: Entry;
  readonly value?: Rational;
  readonly target: number;
  /** The place that a refusal is about. */
  readonly fault?: Span;
  readonly placeholder: string;
  /** Gets the piece that the caret is to follow, or none for the start. */
  readonly onCaret: (piece?: Piece) => void;
}

/** The entry with its caret and its running value. A tap anywhere in the box puts the caret in the nearest gap. */
export function EntryLine({ entry, value, target, fault, placeholder, onCaret }: EntryLineProps): VNode {
  const line = useRef<HTMLDivElement>(null);
  const pieces = piecesOf(entry.text);
  const passed = pieces.filter(({ start }) => start < entry.caret).length;
  const width = widthOf(pieces);
  const shownValue = value && `= ${worded(valueInBrief(value))}`;

  useLayoutEffect(() => {
    // Measuring forces a layout, which a short entry can do without.
    if (width <= ALWAYS_FITS) return;
    const caret = line.current?.querySelector<HTMLElement>('.tiles-caret');
    if (caret) line.current?.scrollTo(0, caret.offsetTop - caret.offsetHeight);
  }, [entry]);

  function placeCaret({ target, clientX, clientY }: PointerEvent): void {
    const shown = line.current as HTMLElement;
    const { top, bottom } = shown.getBoundingClientRect();
    const y = Math.max(top + LINE_EDGE, Math.min(clientY, bottom - LINE_EDGE));
    const isOnValue = (target as Element).closest('.tiles-value');
    const boxes = [...shown.querySelectorAll(':scope > [data-piece]')].map((piece) => piece.getBoundingClientRect());
    const isPassed = (box: DOMRect): boolean =>
      y >= box.bottom || (y >= box.top && clientX + 1 >= box.x + box.width / 2);
    onCaret(isOnValue ? pieces.at(-1) : pieces[boxes.findLastIndex(isPassed)]);
  }

  const drawn = pieces.map((piece) => {
    const Tag = fault && piece.start < fault.end && piece.end > fault.start ? 'mark' : 'span';
    return (
      <Tag key={piece.start} class={piece.kind} data-piece>
        {notated(piece.shown)}
        {piece.mark && <sub>{piece.mark}</sub>}
      </Tag>
    );
  });

  return (
    <div class="play-entry tiles-entry" onPointerDown={placeCaret}>
      <div class="tiles-line">
        <div ref={line} class="tiles-pieces" translate={false} style={{ '--width': width }}>
          {drawn.toSpliced(passed, 0, <span key="caret" class="tiles-caret" />)}
          {pieces.length === 0 && <span class="tiles-placeholder">{placeholder}</span>}
        </div>
      </div>
      {shownValue && (
        <div
          class={equals(value, integer(target)) ? 'tiles-value reached' : 'tiles-value'}
          style={{ '--length': shownValue.length }}
        >
          {shownValue}
        </div>
      )}
    </div>
  );
}

/** Roughly how many ems the pieces take, so that the styles can choose a size at which they fit. */
function widthOf(pieces: readonly Piece[]): number {
  const padding = ({ kind }: Piece): number =>
    kind === 'open' || kind === 'close' ? -0.2 : kind === 'numeral' ? 0.1 : 0.4;
  return Math.ceil(pieces.reduce((width, piece) => width + 0.6 * piece.shown.length + padding(piece), 0.5));
}
