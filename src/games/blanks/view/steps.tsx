import type { VNode } from 'preact';
import { StepCheck } from '../../../ui/puzzle/step-check.tsx';
import type { Filling } from '../rules/filling.ts';
import { workOut } from '../rules/steps.ts';
import type { Template } from '../rules/template.ts';
import '../../../ui/puzzle/step-check.css';

/** Loaded when the step check is switched on. */
export function Steps({ template, filling }: { readonly template: Template; readonly filling: Filling }): VNode {
  return <StepCheck steps={workOut(template, filling)} />;
}
