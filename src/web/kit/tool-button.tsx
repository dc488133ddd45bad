import type { ButtonHTMLAttributes, VNode } from 'preact';

/** A small button beside a game. A click leaves the focus where it was, so that the next Enter still submits. */
export function ToolButton(props: ButtonHTMLAttributes<HTMLButtonElement>): VNode {
  return <button type="button" class="button small" onMouseDown={(event) => event.preventDefault()} {...props} />;
}
