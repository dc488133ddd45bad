import type { ComponentChild, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { isRefusal } from '../../../core/refusal.ts';
import { say, worded } from '../../../language/say.ts';
import { Mathematics } from '../../../ui/math/mathematics.tsx';
import { useLoaded } from '../../../web/kit/hooks.ts';
import type { TilesPuzzle } from '../puzzle.ts';
import type { Find } from '../rules/finds.ts';
import { isGoalFind } from '../rules/rank.ts';
import type { TilesState } from '../rules/rules.ts';
import type { Order } from './sort-menu.tsx';

const BATCH = 10;
/** More finds than any daily goal has. */
const LONG_LIST = 50;

export function FoundList({ state: { puzzle, finds } }: { readonly state: TilesState }): VNode {
  const [order, setOrder] = useState<Order>();
  const canSort = finds.length > 1;
  const menu = useLoaded(async () => canSort && import('./sort-menu.tsx'), [canSort]);
  // Preact passes over an element that it has drawn before, so a new find costs one row however many there are.
  const drawn = useMemo(() => new Map<string, VNode>(), []);
  const rows = finds
    .toReversed()
    .sort(order?.compare ?? (() => 0))
    .map((find) => {
      // An earlier form of its idea may yet arrive from another device.
      const name = `${find.text}/${find.formOf}`;
      if (!drawn.has(name)) drawn.set(name, <Row key={find.key} puzzle={puzzle} find={find} />);
      return drawn.get(name);
    });

  return (
    <section class="card tiles-found">
      <header>
        <h2>{say('tiles.finds', { count: finds.length })}</h2>
        {menu && !isRefusal(menu) && <menu.SortMenu onChoose={setOrder} />}
      </header>
      {/* biome-ignore lint/a11y/useSemanticElements: a `ul` cannot hold its items in batches. */}
      <div role="list" aria-label={say('tiles.foundList')} tabIndex={finds.length > 0 ? 0 : undefined}>
        {inBatches(rows)}
      </div>
      {finds.length === 0 && <p class="muted">{say('tiles.noFinds')}</p>}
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
  const why = find.formOf ? say('tiles.formOf', { earlier: find.formOf }) : find.padding && worded(find.padding);
  return (
    // biome-ignore lint/a11y/noRedundantRoles: its batch is no list, so it would lose the role.
    <li role="listitem" class={kind}>
      <Mathematics of={find.expression} division="inline" />
      <small title={why}>
        {say('tiles.findScore', { kind: kind === 'extra' && find.formOf ? 'form' : (kind ?? ''), points: find.points })}
      </small>
    </li>
  );
}
