import { message } from '../core/message.ts';
import { type Refusal, refuse } from '../core/refusal.ts';

export const CANCELLED = refuse('cancelled', message('job.cancelled'));

/** Whether a job was cancelled or overran. That says nothing about its puzzle. */
export function wasStopped({ code }: Refusal): boolean {
  return code === 'cancelled' || code === 'deadline';
}
