import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Text } from '../../core/message.ts';
import { worded } from '../../language/say.ts';
import { AfterVerdict, HostingContext } from './hosting.ts';

interface Parent {
  readonly children: ComponentChildren;
}

/** A game's board, which fills a phone's screen, and what goes below or beside it. */
export function Columns({ board, children }: Parent & { readonly board: VNode }): VNode {
  return (
    <>
      {board}
      <div class="play-side">
        <AfterVerdict>{children}</AfterVerdict>
      </div>
    </>
  );
}

interface BoardProps extends Parent {
  readonly isOver: boolean;
  readonly task?: ComponentChildren;
  readonly entry?: ComponentChildren;
  /** Rows of keys. */
  readonly keys: ComponentChildren;
}

/**
 * Upright: the task, the entry, the children, the host's tools and the keys. Sideways the task and the children are
 * one half, and the rest the other. The children get whatever height is left.
 */
export function Board({ isOver, task, entry, keys, children }: BoardProps): VNode {
  const { tools, onTouch } = useContext(HostingContext);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps a click from moving the focus.
    <div class={isOver ? 'play-board over' : 'play-board'} onMouseDown={leaveEnterToTheGame}>
      {task && <div class="play-task">{task}</div>}
      {entry && <div class="play-writing">{entry}</div>}
      {/* biome-ignore lint/a11y: it only hears the clicks on the controls inside it. */}
      <div class="play-stage" onClick={onTouch}>
        {children}
      </div>
      <AfterVerdict>{tools}</AfterVerdict>
      <div class="play-keys">{keys}</div>
    </div>
  );
}

/** After a click on a key, Enter must submit, so neither that key nor an earlier control may have the focus. */
function leaveEnterToTheGame(event: MouseEvent): void {
  if (event.target instanceof HTMLTextAreaElement) return;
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
