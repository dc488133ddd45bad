import type { VNode } from 'preact';
import { isRefusal, type Refusal } from '../../../math/refusal.ts';
import { Argument } from '../../../ui/argument.tsx';
import type { BlanksProps } from './view.tsx';
import '../../../ui/argument.css';

export async function loadArgument({ puzzle, runJob }: BlanksProps): Promise<VNode | Refusal> {
  const explanation = await runJob('explain', puzzle);
  return isRefusal(explanation) ? explanation : <Argument steps={explanation.steps} />;
}
