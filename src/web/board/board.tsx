import type { ComponentChildren, VNode } from 'preact';
import type { Text } from '../../core/message.ts';
import { worded } from '../../language/say.ts';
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

export function Board({ isOver, children }: Parent & { readonly isOver: boolean }): VNode {
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps a click from moving the focus.
    <div class={isOver ? 'play-board over' : 'play-board'} onMouseDown={leaveEnterToTheGame}>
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
  readonly message: Text;
  readonly tone?: 'good' | 'warn' | 'bad';
}

/** The verdict's tone: a repeat is no mistake. */
export function toneOf(verdict: string): Remark['tone'] {
  return verdict === 'accepted' ? 'good' : verdict === 'duplicate' ? 'warn' : 'bad';
}

interface StatusProps {
  readonly remark?: Remark;
  /** The board shows the same already, so the remark is only read out. */
  readonly isUnseen?: boolean;
}

/** The page's one live region. Each remark gets a new element, so that the same words are announced again. */
export function Status({ remark, isUnseen }: StatusProps): VNode {
  return (
    <p role="status" class="play-status">
      {remark && (
        <span key={remark} class={isUnseen ? 'visually-hidden' : remark.tone}>
          {worded(remark.message)}
        </span>
      )}
    </p>
  );
}
