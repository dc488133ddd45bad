import type { VNode } from 'preact';
import { isRefusal, type Refusal } from '../../../core/refusal.ts';
import { runReview } from '../../../jobs/review.ts';
import { Argument } from '../present/argument.tsx';
import type { BlanksProps } from './view.tsx';
import '../../../web/site/tables.css';
import '../present/argument.css';

export async function loadArgument({ puzzle, runJob }: BlanksProps): Promise<VNode | Refusal> {
  const explanation = await runReview(runJob, { puzzle, moves: [] });
  return isRefusal(explanation) ? explanation : <Argument steps={explanation.steps} />;
}
