import type { Refusal } from '../../core/refusal.ts';
import { observable } from './observable.ts';

/** Counts the times that the site answered after something had failed to reach it: the moments to try again. */
export const reconnections = observable(0);

let hasFailed = false;

export function noteFailure(): void {
  hasFailed = true;
}

/** Only the regular check of the day calls this, so that retries cannot set each other off. */
export function noteAnswer(): void {
  if (!hasFailed) return;
  hasFailed = false;
  reconnections.set(reconnections.get() + 1);
}

/** Whether the network may be all that was wrong. */
export function mayPass({ code }: Refusal): boolean {
  return ['load', 'offline', 'worker'].includes(code);
}
