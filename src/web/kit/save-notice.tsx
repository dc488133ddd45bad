import type { VNode } from 'preact';
import { canSave } from '../storage/history.ts';
import { useObserved } from './hooks.ts';

export function SaveNotice(): VNode | null {
  return useObserved(canSave) ? null : (
    <p class="notice warn" role="alert">
      This browser cannot save your progress: its storage is blocked or full. You can still play.
    </p>
  );
}
