import { message } from '../../../core/message.ts';
import { RefusalError, refuse } from '../../../core/refusal.ts';

/** A unit is roughly one exact operation, or 64 bytes kept. */
const UNITS = 4_000_000;

/** Bounds one search's work and memory. It throws its refusal, to get out of the recursion. */
export class Budget {
  private left = UNITS;

  spend(units: number): void {
    this.left -= units;
    if (this.left >= 0) return;
    throw new RefusalError(refuse('limit', message('blanks.search.overBudget')));
  }
}
