import type { VNode } from 'preact';
import { say, worded } from '../../../language/say.ts';
import { Mathematics } from '../../../ui/math/mathematics.tsx';
import type { WorkedStep } from '../rules/steps.ts';

/** A Blanks filling worked one operation at a time. Its styles are in step-check.css. */
export function StepCheck({ steps }: { readonly steps: readonly WorkedStep[] }): VNode {
  return (
    <ol class="step-check" aria-label={say('blanks.steps.label')}>
      {steps.map(({ text, mathematics, refusal }, index) => (
        <li key={index} class={refusal ? 'refused' : undefined}>
          {mathematics ? <Mathematics of={mathematics} large /> : worded(text)}
          {refusal && <strong>✗ {say('blanks.steps.refused')}</strong>}
          {refusal && <small>{worded(refusal)}</small>}
        </li>
      ))}
    </ol>
  );
}
