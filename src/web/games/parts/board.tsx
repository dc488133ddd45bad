import type { ComponentChildren, VNode } from 'preact';
import './board.css';

interface Parent {
  readonly children: ComponentChildren;
}

/** A game's board, which fills a phone's screen, and what goes below or beside it. */
export function Columns({ board, children }: Parent & { readonly board: VNode }): VNode {
  return (
    <div class="play">
      {board}
      <div class="play-side">{children}</div>
    </div>
  );
}

export function Board({ children }: Parent): VNode {
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps a click from moving the focus.
    <div class="play-board" onMouseDown={leaveEnterToTheGame}>
      {children}
    </div>
  );
}

/** After a click on a key, Enter must submit, so neither that key nor an earlier control may have the focus. */
function leaveEnterToTheGame(event: MouseEvent): void {
  event.preventDefault();
  const focused = document.activeElement as HTMLElement;
  // A screen reader focuses what it clicks, and would lose its place.
  if (!focused.matches('.typing-field') && !focused.contains(event.target as Node)) focused.blur();
}

/** What the game says about a move. */
export interface Remark {
  readonly message: string;
  readonly tone?: 'good' | 'warn' | 'bad';
}

/** The verdict's tone: a repeat is no mistake. */
export function toneOf(verdict: string): Remark['tone'] {
  return verdict === 'accepted' ? 'good' : verdict === 'duplicate' ? 'warn' : 'bad';
}

/** The page's one live region. Each remark gets a new element, so that the same words are announced again. */
export function Status({ remark }: { readonly remark?: Remark }): VNode {
  return (
    <p role="status" class="play-status">
      {remark && (
        <span key={remark} class={remark.tone}>
          {remark.message}
        </span>
      )}
    </p>
  );
}
