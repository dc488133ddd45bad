import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Refusal } from '../../core/refusal.ts';
import { say, worded } from '../../language/say.ts';
import { hrefOf } from '../app/site.ts';
import { mayPass } from '../platform/connection.ts';
import { takeHeldKeys } from '../platform/keys.ts';

/** Takes the place of a page that cannot be shown. */
export function Problem({ title, refusal }: { readonly title: string; readonly refusal: Refusal }): VNode {
  // No game is coming for them.
  useLayoutEffect(() => void takeHeldKeys(), []);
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
