import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Refusal } from '../../core/refusal.ts';
import { say, worded } from '../../language/say.ts';
import { useApp } from '../app/context.ts';
import { mayPass } from '../platform/network.ts';

/** Takes the place of a page that cannot be shown. */
export function Problem({ title, refusal }: { readonly title: string; readonly refusal: Refusal }): VNode {
  const { hrefOf, keys } = useApp();
  // No game is coming for them.
  useLayoutEffect(() => void keys.takeHeld(), []);
  return (
    <div class="page">
      <h1>{title}</h1>
      <p class="notice warn" role="alert">
        {worded(refusal.message)}
      </p>
      <p class="row">
        {(mayPass(refusal) || refusal.code === 'deadline') && (
          <button type="button" class="button primary" onClick={() => location.reload()}>
            {say('host.tryAgain')}
          </button>
        )}
        <a class="button" href={hrefOf({ page: 'home' })}>
          {say('host.todaysPuzzles')}
        </a>
      </p>
    </div>
  );
}
