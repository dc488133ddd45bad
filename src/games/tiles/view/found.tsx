import type { ComponentChild, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted } from '../../../language/english.ts';
import { Mathematics } from '../../../ui/math/mathematics.tsx';
import type { TilesPuzzle } from '../puzzle.ts';
import type { Find } from '../rules/finds.ts';
import type { TilesState } from '../rules/rules.ts';
import { isGoalFind } from '../rules/standing.ts';
import { useAfterPaint } from './use-after-paint.ts';

const BATCH = 10;
/** More finds than any daily goal has. */
const LONG_LIST = 50;

const byText = new Intl.Collator('en', { numeric: true }).compare;

/** Each is applied to the finds newest first, and the sort is stable. */
const ORDERS: Readonly<Record<string, (a: Find, b: Find) => number>> = {
  Newest: () => 0,
  'Fewest tiles': (a, b) => a.places.length - b.places.length,
  'Most points': (a, b) => b.points - a.points,
  'By number': (a, b) => byText(a.text.replaceAll('(', ''), b.text.replaceAll('(', '')),
};

export function FoundList({ state: { puzzle, finds } }: { readonly state: TilesState }): VNode {
  const [order, setOrder] = useState('Newest');
  // Preact passes over an element that it has drawn before, so a new find costs one row however many there are.
  const drawn = useMemo(() => new Map<string, VNode>(), []);
  const lateFinds = useAfterPaint(finds);
  const rows = (finds.length > LONG_LIST ? lateFinds : finds)
    .toReversed()
    .sort(ORDERS[order])
    .map((find) => {
      if (!drawn.has(find.text)) drawn.set(find.text, <Row key={find.key} puzzle={puzzle} find={find} />);
      return drawn.get(find.text);
    });

  return (
    <section class="card tiles-found">
      <header>
        <h2>{finds.length === 0 ? 'Your finds' : counted(finds.length, 'find')}</h2>
        {finds.length > 1 && (
          <select aria-label="Sort by" value={order} onChange={(event) => setOrder(event.currentTarget.value)}>
            {Object.keys(ORDERS).map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        )}
      </header>
      {/* biome-ignore lint/a11y/useSemanticElements: a `ul` cannot hold its items in batches. */}
      <div role="list" aria-label="Found" tabIndex={finds.length > 0 ? 0 : undefined}>
        {inBatches(rows)}
      </div>
      {finds.length === 0 && <p class="muted">Each way that you find is listed here.</p>}
    </section>
  );
}

/**
 * Adding a row restyles all that follow it in the same element, so rows come in batches, and the browser skips those
 * that are out of sight. They are counted from the end, so that a new first row changes only the first batch.
 */
function inBatches(rows: readonly ComponentChild[]): VNode[] {
  return Array.from({ length: Math.ceil(rows.length / BATCH) }, (_, fromEnd) => {
    const end = rows.length - fromEnd * BATCH;
    return (
      <ul key={fromEnd} role="presentation" class={rows.length > LONG_LIST && end > 2 * BATCH ? 'distant' : undefined}>
        {rows.slice(Math.max(0, end - BATCH), end)}
      </ul>
    );
  }).reverse();
}

function Row({ puzzle, find }: { readonly puzzle: TilesPuzzle; readonly find: Find }): VNode {
  const kind = find.pangram ? 'pangram' : find.padding ? 'padded' : isGoalFind(puzzle, find) ? undefined : 'extra';
  return (
    // biome-ignore lint/a11y/noRedundantRoles: its batch is no list, so it would lose the role.
    <li role="listitem" class={kind}>
      <Mathematics of={find.expression} division="inline" />
      <small title={find.padding}>
        {kind && `${kind} · `}
        {counted(find.points, 'pt')}
      </small>
    </li>
  );
}
