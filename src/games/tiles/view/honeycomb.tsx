import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { say } from '../../../language/say.ts';
import { print } from '../../../math/print.ts';
import { fillParent } from '../../../web/board/fill-parent.ts';
import { Icon, Key } from '../../../web/board/keys.tsx';
import type { Board } from '../puzzle.ts';
import { centerIndex, tileLeaves } from '../rules/board.ts';
import './honeycomb.css';

interface HoneycombProps {
  readonly board: Board;
  /** The places on the board of the tiles in the entry. */
  readonly used: readonly number[];
  /** Gets the tile as it is written, a twin with its mark. */
  readonly onTile: (written: string, place: number) => void;
  readonly isCheering: boolean;
}

/** Columns and rows from the center: clockwise around it, and then one cell more for an eighth tile. */
const CELLS = [
  [0, -1],
  [1, -0.5],
  [1, 0.5],
  [0, 1],
  [-1, 0.5],
  [-1, -0.5],
  [2, 0],
];
const RING = 6;

/** Another order of the same items, if there is one. */
function reordered(items: readonly number[]): readonly number[] {
  const rest = [...items];
  const order = items.map(() => rest.splice(Math.floor(Math.random() * rest.length), 1)[0]);
  return items.length > 1 && order.join() === items.join() ? reordered(items) : order;
}

export function Honeycomb({ board, used, onTile, isCheering }: HoneycombProps): VNode {
  const center = centerIndex(board);
  const [outer, setOuter] = useState<readonly number[]>([...board.tiles.keys()].filter((place) => place !== center));
  const overflows = outer.length > RING;
  // Fewer than six tiles are spread evenly around the ring.
  const cellOf = (order: number): number[] => CELLS[overflows ? order : Math.round((order * RING) / outer.length)];

  return (
    <>
      <fieldset
        ref={fillParent}
        class={isCheering ? 'tiles-comb cheering' : 'tiles-comb'}
        aria-label={say('tiles.honeycomb')}
        style={{ '--across': overflows ? 3.25 : 2.5 }}
      >
        {tileLeaves(board.tiles).map((tile, place) => {
          const order = outer.indexOf(place);
          const [x, y] = place === center ? [0, 0] : cellOf(order);
          const written = print(tile);
          const [isCenter, isUsed] = [place === center, used.includes(place)];
          return (
            <button
              key={written}
              type="button"
              translate={false}
              class={['tiles-tile', isCenter && 'center', isUsed && 'used'].filter(Boolean).join(' ')}
              aria-label={say('tiles.tileLabel', { tile: written, isCenter, isUsed })}
              style={{ '--x': overflows ? x - 0.5 : x, '--y': y, '--order': order + 1, '--length': written.length }}
              onClick={() => onTile(written, place)}
            >
              {`${tile.value}`}
              {tile.mark && <sub>{tile.mark}</sub>}
            </button>
          );
        })}
      </fieldset>
      <Tool name="Shuffle" onPress={() => setOuter(reordered(outer))} />
    </>
  );
}

const TOOL_NAMES = { Shuffle: 'tiles.tool.shuffle', Undo: 'tiles.tool.undo', Clear: 'tiles.tool.clear' } as const;

/** A quiet key in a corner beside the honeycomb. */
export function Tool({ name, onPress }: { readonly name: keyof typeof TOOL_NAMES; onPress: () => void }): VNode {
  return (
    <Key class={name.toLowerCase()} onPress={onPress}>
      <Icon name={name} />
      {say(TOOL_NAMES[name])}
    </Key>
  );
}
