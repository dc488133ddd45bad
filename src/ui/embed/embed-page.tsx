import type { ComponentChildren, VNode } from 'preact';
import { say } from '../../language/say.ts';
import { Document, type LayoutProps } from '../layout/layout.tsx';
import { countsAudience, type Site } from '../layout/site.ts';

interface EmbedPageProps extends Pick<LayoutProps, 'site' | 'title' | 'oEmbed'> {
  /** Where no header can keep other sites from framing it: a regular expression for the origins that may. */
  readonly origins?: string;
  /** Stands in place of a game. */
  readonly children?: ComponentChildren;
}

/** A game with nothing of the site around it but a link. */
export function EmbedPage({ origins, children, ...props }: EmbedPageProps): VNode {
  const { site } = props;
  return (
    <Document {...props} entry={children ? undefined : 'app'} isEmbedded>
      <main id="app" data-origins={origins}>
        {children}
      </main>
      <footer class="embed-credit">
        <a href={site.base} target="_blank" rel="noopener">
          {say('embed.more', { site: site.name })}
        </a>
        {!children && countsAudience(site) && <Counting site={site} />}
      </footer>
    </Document>
  );
}

/** A link to the site's own switch would not do, since browsers keep a frame's storage apart. */
function Counting({ site }: { readonly site: Site }): VNode {
  return (
    <details id="counting" data-script={site.root + site.assetsOf('counting').script}>
      <summary>{say('audience.panel')}</summary>
      <div class="stack">
        <p>{say('audience.explanation')}</p>
        <label>
          <input type="checkbox" disabled /> {say('audience.switch')}
        </label>
        <p role="note" hidden>
          {say('audience.privacyControl')}
        </p>
      </div>
    </details>
  );
}
