import { useLayoutEffect } from 'preact/hooks';
import { useApp } from '../app/context.ts';

export type Direction = 1 | -1;

/** Presentation remotes send the page keys, or else the arrows. */
const DIRECTIONS: Readonly<Record<string, Direction>> = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };

/** Hears a remote, wherever the focus is. `isHeld` is true for the repeats of a key that stays down. */
export function useRemote(onPress?: (direction: Direction, isHeld: boolean) => void): void {
  const { keys } = useApp();
  useLayoutEffect(() => {
    if (!onPress) return;
    return keys.listen((event) => {
      const direction = DIRECTIONS[event.key];
      if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key.startsWith('Arrow') && needsArrow(event.target, direction)) return;
      event.preventDefault();
      onPress(direction, event.repeat);
    });
  });
}

/** A menu, or something that has further to scroll that way. */
function needsArrow(target: EventTarget | null, direction: Direction): boolean {
  if (target instanceof HTMLSelectElement) return true;
  if (!(target instanceof HTMLElement && target.matches('.scroll'))) return false;
  const hidden = target.scrollWidth - target.clientWidth;
  // From right to left, `scrollLeft` counts down from 0.
  const onLeft = target.scrollLeft + (getComputedStyle(target).direction === 'rtl' ? hidden : 0);
  return (direction > 0 ? hidden - onLeft : onLeft) > 1;
}
