import type { VNode } from 'preact';
import type { WorkedStep } from '../../game/worked.ts';
import { say, worded } from '../../language/say.ts';
import { Mathematics } from '../math/mathematics.tsx';

/** A move worked one operation at a time. Its styles are in step-check.css. */
export function StepCheck({ steps }: { readonly steps: readonly WorkedStep[] }): VNode {
  return (
    <ol class="step-check" aria-label={say('lesson.steps')}>
      {steps.map(({ text, mathematics, refusal }, index) => (
        <li key={index} class={refusal ? 'refused' : undefined}>
          {mathematics ? <Mathematics of={mathematics} large /> : <bdi>{worded(text)}</bdi>}
          {refusal && <strong>✗ {say('lesson.stepRefused')}</strong>}
          {refusal && <small>{worded(refusal)}</small>}
        </li>
      ))}
    </ol>
  );
}
