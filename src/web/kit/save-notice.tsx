import type { VNode } from 'preact';
import { say } from '../../language/say.ts';
import { canSave } from '../storage/history.ts';
import { useObserved } from './hooks.ts';

export function SaveNotice(): VNode | null {
  return useObserved(canSave) ? null : (
    <p class="notice warn" role="alert">
      {say('host.cannotSave')}
    </p>
  );
}
