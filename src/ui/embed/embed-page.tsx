import type { ComponentChildren, VNode } from 'preact';
import { say } from '../../language/say.ts';
import { Document, type LayoutProps } from '../layout/layout.tsx';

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
      </footer>
    </Document>
  );
}
