import type { VNode } from 'preact';
import type { Outcomes } from '../../player/outcome.ts';
import { hrefOf, SITE } from '../app/site.ts';

/** An app on an iPhone's home screen has storage of its own, and so starts without the browser's history. */
export function FreshInstall({ outcomes }: { readonly outcomes: Outcomes }): VNode | null {
  const isInstalled = matchMedia('(display-mode: standalone)').matches || Reflect.get(navigator, 'standalone');
  if (!isInstalled || Object.keys(outcomes).length > 0) return null;
  return (
    <p class="notice">
      <b>Played in your browser before?</b> This app keeps its own history. In the browser, open your statistics and{' '}
      {!SITE.isStatic && 'start syncing or '}export a file. Then{' '}
      <a href={hrefOf({ page: 'stats' })}>bring your history over</a>.
    </p>
  );
}
