import type { VNode } from 'preact';
import { say } from '../../language/say.ts';
import { useApp } from '../app/context.ts';
import { useObserved } from './hooks.ts';

export function SaveNotice(): VNode | null {
  const { history } = useApp();
  return useObserved(history.canSave) ? null : (
    <p class="notice warn" role="alert">
      {say('host.cannotSave')}
    </p>
  );
}
