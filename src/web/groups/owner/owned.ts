import { message } from '../../../core/message.ts';
import { type Refusal, refuse } from '../../../core/refusal.ts';
import type { App } from '../../app/context.ts';
import { countUp } from '../../platform/observable.ts';
import { OWNED, type Owned } from '../secrets.ts';

/* The groups that this device owns, and their addresses. Only the private link holds a key: no page's address does. */

export function remember(app: App, owned: Owned): void {
  OWNED.change(app, (all) =>
    all.some(({ id }) => id === owned.id) ? all.map((one) => (one.id === owned.id ? owned : one)) : [...all, owned],
  );
}

/** Changes only a group that is still remembered, so that an answer on its way cannot undo forgetting. */
export function amend(app: App, id: string, changes: Partial<Owned>): void {
  OWNED.change(app, (all) => all.map((one) => (one.id === id ? { ...one, ...changes } : one)));
}

export function forget(app: App, id: string): void {
  OWNED.change(app, (all) => all.filter((one) => one.id !== id));
}

export function notOwned(): Refusal {
  return refuse('not-owned', message('owner.notOnDevice'));
}

export function groupHref({ hrefOf }: App, group: string, task?: string): string {
  return `${hrefOf({ page: 'groups' })}?${new URLSearchParams(task ? { group, task } : { group })}`;
}

/** `fragment` holds the puzzles to play, if any are chosen. */
export function liveHref({ hrefOf }: App, group: string, fragment = ''): string {
  return `${hrefOf({ page: 'classroom' })}?${new URLSearchParams({ live: group })}${fragment}`;
}

export function privateLink({ hrefOf, toShare }: App, key: string): string {
  return toShare(`${hrefOf({ page: 'groups' })}#${key}`);
}

/** Draws another page with no new load, which would lose the keys where the browser keeps nothing. */
export function goTo({ navigation }: App, href: string, state: object | null = null): void {
  history.pushState(state, '', href);
  countUp(navigation.visits);
  scrollTo(0, 0);
}
