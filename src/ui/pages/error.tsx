import type { VNode } from 'preact';
import type { BareId } from '../../core/message.ts';
import { say } from '../../language/say.ts';
import type { Site } from '../layout/site.ts';
import { Page } from './page.tsx';

const TITLES: Readonly<Record<number, BareId>> = { 404: 'error.notFound', 503: 'error.unavailable' };

export function ErrorPage({ site, status, message }: { site: Site; status: number; message: string }): VNode {
  return (
    <Page
      site={site}
      eyebrow={say('error.status', { status })}
      title={say(TITLES[status] ?? 'error.failed')}
      lede={message}
    >
      {status === 404 && <p>{say('error.notYet')}</p>}
      <p class="row">
        <a class="button primary" href={site.base}>
          {say('error.today')}
        </a>
        <a class="button" href={`${site.base}calendar`}>
          {say('menu.calendar')}
        </a>
      </p>
    </Page>
  );
}
