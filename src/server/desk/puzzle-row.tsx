import type { ComponentChildren, VNode } from 'preact';
import type { Puzzle } from '../../games/registry.ts';
import type { Slot } from '../../games/slots.ts';
import { difficultyLabel } from '../../language/difficulty.ts';
import { slotName } from '../../language/names.ts';
import type { Site } from '../../ui/layout/site.ts';
import { fragmentOf, playHref } from '../../ui/puzzle/play-link.ts';
import { PAGES } from '../../ui/registry.ts';
import { useDesk } from './frame.tsx';

/** A puzzle in one line, as the editor needs to see it: a hidden answer is shown. */
export function PuzzleLine({ puzzle }: { readonly puzzle: Puzzle }): VNode {
  const { Line } = PAGES.of(puzzle.game).desk;
  return (
    <div class="desk-line">
      <Line puzzle={puzzle} />
    </div>
  );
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
  readonly difficulty?: number;
  readonly checkbox?: ComponentChildren;
  readonly badges?: ComponentChildren;
  readonly actions: ComponentChildren;
  /** Remarks below the puzzle. */
  readonly children?: ComponentChildren;
}

export function PuzzleRow({
  rowId,
  slot,
  puzzle,
  difficulty,
  checkbox,
  badges,
  actions,
  children,
}: PuzzleRowProps): VNode {
  const { href } = useDesk();
  const size = puzzle && PAGES.of(puzzle.game).desk.sizeOf?.(puzzle);
  return (
    <li class="desk-row" data-game={slot.game}>
      <div class="desk-row-name">
        {checkbox ?? <b>{slotName(slot)}</b>}
        {badges}
        {difficulty && <small class="muted">{difficultyLabel(difficulty)}</small>}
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
