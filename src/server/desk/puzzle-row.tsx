import type { ComponentChildren, VNode } from 'preact';
import { sum } from '../../core/lists.ts';
import { orThrow } from '../../core/refusal.ts';
import { EmptyEquation, Keypad } from '../../games/blanks/present/figure.tsx';
import { RULES } from '../../games/parts.ts';
import type { Puzzle } from '../../games/registry.ts';
import type { Slot } from '../../games/slots.ts';
import { centerIndex } from '../../games/tiles/rules/board.ts';
import { counted } from '../../language/english.ts';
import { slotName } from '../../language/names.ts';
import type { Site } from '../../ui/layout/site.ts';
import { Mathematics } from '../../ui/math/mathematics.tsx';
import { fragmentOf, playHref } from '../../ui/puzzle/play-link.ts';
import { useDesk } from './frame.tsx';

/** A puzzle in one line, as the editor needs to see it: a hidden answer is shown. */
export function PuzzleLine({ puzzle }: { readonly puzzle: Puzzle }): VNode {
  switch (puzzle.game) {
    case 'tiles':
      return (
        <div class="desk-line">
          <span class="desk-tiles">
            {puzzle.tiles.map((face, place) =>
              place === centerIndex(puzzle) ? (
                <b key={place}>
                  <span class="visually-hidden">center </span>
                  {face}{' '}
                </b>
              ) : (
                <span key={place}>{face} </span>
              ),
            )}
          </span>
          <span>
            make <strong>{puzzle.target}</strong>
          </span>
        </div>
      );
    case 'guess':
      return (
        <div class="desk-line">
          <Mathematics of={orThrow(RULES.of(puzzle.game).equationOf(puzzle, puzzle.answer))} division="inline" />
        </div>
      );
    case 'blanks':
      return (
        <div class="desk-line">
          <EmptyEquation puzzle={puzzle} />
          {puzzle.level === 'master' && <Keypad puzzle={puzzle} />}
        </div>
      );
  }
}

/** How much there is to find, in a game that has more than one answer. */
function sizeOf(puzzle: Puzzle): string | undefined {
  if (puzzle.game === 'guess') return undefined;
  const count = puzzle.game === 'blanks' ? puzzle.count : sum(puzzle.goal.byTiles);
  return counted(count, puzzle.game === 'blanks' ? 'solution' : 'goal solution');
}

export function TestPlayLink({ site, puzzle }: { readonly site: Site; readonly puzzle: Puzzle }): VNode {
  return (
    <a class="button small" href={playHref(site, puzzle)} target="_blank" rel="noopener">
      Test play
    </a>
  );
}

interface PuzzleRowProps {
  /** Stays the same when the puzzle is rerolled, so that the editor keeps their place. */
  readonly rowId: string;
  readonly slot: Slot;
  readonly puzzle?: Puzzle;
  readonly checkbox?: ComponentChildren;
  readonly badges?: ComponentChildren;
  readonly actions: ComponentChildren;
  /** Remarks below the puzzle. */
  readonly children?: ComponentChildren;
}

export function PuzzleRow({ rowId, slot, puzzle, checkbox, badges, actions, children }: PuzzleRowProps): VNode {
  const { href } = useDesk();
  const size = puzzle && sizeOf(puzzle);
  return (
    <li class="desk-row" data-game={slot.game}>
      <div class="desk-row-name">
        {checkbox ?? <b>{slotName(slot)}</b>}
        {badges}
      </div>
      <div class="desk-row-puzzle">
        {puzzle && <PuzzleLine puzzle={puzzle} />}
        {size && (
          <details id={`solutions-${rowId}`} data-load={href('/solutions')} data-puzzle={fragmentOf(puzzle)}>
            <summary>{size}</summary>
            <div>
              <noscript>They are listed under Edit or Revise.</noscript>
            </div>
          </details>
        )}
        {children}
      </div>
      <div class="desk-row-actions">{actions}</div>
    </li>
  );
}
