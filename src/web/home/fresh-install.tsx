import type { VNode } from 'preact';
import type { Outcomes } from '../../player/outcome.ts';
import { Say } from '../../ui/kit/say.tsx';
import { useApp } from '../app/context.ts';

/** An app on an iPhone's home screen has storage of its own, and so starts without the browser's history. */
export function FreshInstall({ outcomes }: { readonly outcomes: Outcomes }): VNode | null {
  const { hrefOf, site } = useApp();
  const isInstalled = matchMedia('(display-mode: standalone)').matches || Reflect.get(navigator, 'standalone');
  if (!isInstalled || Object.keys(outcomes).length > 0) return null;
  return (
    <p class="notice">
      <Say
        id={site.isStatic ? 'home.freshInstallNoSync' : 'home.freshInstall'}
        values={{ link: (words) => <a href={hrefOf({ page: 'stats' })}>{words}</a> }}
      />
    </p>
  );
}
