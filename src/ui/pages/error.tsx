import type { VNode } from 'preact';
import type { Site } from '../layout/site.ts';
import { Page } from './page.tsx';

const TITLES: Readonly<Record<number, string>> = { 404: 'Page not found', 503: 'Back in a moment' };

export function ErrorPage({ site, status, message }: { site: Site; status: number; message: string }): VNode {
  return (
    <Page site={site} eyebrow={`Error ${status}`} title={TITLES[status] ?? 'That did not work'} lede={message}>
      {status === 404 && <p>If you were looking for a puzzle, its day may not have come yet.</p>}
      <p class="row">
        <a class="button primary" href={site.base}>
          Today’s puzzles
        </a>
        <a class="button" href={`${site.base}calendar`}>
          Calendar
        </a>
      </p>
    </Page>
  );
}
