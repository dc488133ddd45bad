import { countUp, type Observable, observable } from './observable.ts';

export interface Navigation {
  /** Counts the changes of address within this page load. Each one draws its page afresh. */
  readonly visits: Observable<number>;
  /** A click handler for links within one game, where loading the page again would flicker and drop key presses. */
  followInPlace(event: MouseEvent): void;
}

export function followAddress(signal: AbortSignal): Navigation {
  const visits = observable(0);
  addEventListener('popstate', () => countUp(visits), { signal });
  return {
    visits,
    followInPlace(event) {
      if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      const { href } = event.currentTarget as HTMLAnchorElement;
      if (href !== location.href) history.pushState(null, '', href);
      countUp(visits);
    },
  };
}
