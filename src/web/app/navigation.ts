import { observable } from '../platform/observable.ts';

/** Counts the changes of address within this page load. Each one draws its page afresh. */
export const visits = observable(0);

function revisit(): void {
  visits.set(visits.get() + 1);
}

addEventListener('popstate', revisit);

/** A click handler for links within one game, where loading the page again would flicker and drop key presses. */
export function followInPlace(event: MouseEvent): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  const { href } = event.currentTarget as HTMLAnchorElement;
  if (href !== location.href) history.pushState(null, '', href);
  revisit();
}
