import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Refusal } from '../math/refusal.ts';
import { mayPass } from './connection.ts';
import { takeHeldKeys } from './keys.ts';
import { hrefOf } from './site.ts';

/** Takes the place of a page that cannot be shown. */
export function Problem({ title, refusal }: { readonly title: string; readonly refusal: Refusal }): VNode {
  // No game is coming for them.
  useLayoutEffect(() => void takeHeldKeys(), []);
  return (
    <div class="page">
      <h1>{title}</h1>
      <p class="notice warn" role="alert">
        {refusal.message}
      </p>
      <p class="row">
        {(mayPass(refusal) || refusal.code === 'deadline') && (
          <button type="button" class="button primary" onClick={() => location.reload()}>
            Try again
          </button>
        )}
        <a class="button" href={hrefOf({ page: 'home' })}>
          Today’s puzzles
        </a>
      </p>
    </div>
  );
}
