import type { Refusal } from '../../core/refusal.ts';
import { countUp, type Observable, observable } from './observable.ts';

/** What is known of the way to the site. */
export interface Network {
  /** Counts the times that the site answered after something had failed to reach it: the moments to try again. */
  readonly reconnections: Observable<number>;
  noteFailure(): void;
  /** Only the regular check of the day calls this, so that retries cannot set each other off. */
  noteAnswer(): void;
}

export function trackNetwork(): Network {
  const reconnections = observable(0);
  let hasFailed = false;
  return {
    reconnections,
    noteFailure() {
      hasFailed = true;
    },
    noteAnswer() {
      if (!hasFailed) return;
      hasFailed = false;
      countUp(reconnections);
    },
  };
}

/** Whether the network may be all that was wrong. */
export function mayPass({ code }: Refusal): boolean {
  return ['load', 'offline', 'worker'].includes(code);
}
