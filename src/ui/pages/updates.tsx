import type { VNode } from 'preact';
import { longDate } from '../../language/dates.ts';
import { say } from '../../language/say.ts';
import { linkTo, Say } from '../kit/say.tsx';
import type { Site } from '../layout/site.ts';
import { Page } from './page.tsx';

export interface UpdateNote {
  /** The fragment that leads to it. */
  readonly anchor: string;
  /** The day on which it was written. */
  readonly date: string;
  /** Its slot and its date. */
  readonly puzzleName: string;
  /** The puzzle's daily page, below the base. */
  readonly puzzlePath: string;
  readonly revision: number;
  readonly note: string;
}

export function UpdatesPage({ site, notes }: { readonly site: Site; readonly notes: readonly UpdateNote[] }): VNode {
  return (
    <Page site={site} title={say('menu.updates')} description={say('updates.description')} path="updates">
      {notes.length === 0 && <p class="notice">{say('updates.empty')}</p>}
      {notes.map(({ anchor, date, puzzleName, puzzlePath, revision, note }) => (
        <article key={anchor} id={anchor} class="update">
          <p class="eyebrow">
            <time datetime={date}>{longDate(date, { dateStyle: 'long' })}</time> ·{' '}
            {say('updates.revision', { revision })}
          </p>
          <h2>
            <a href={site.base + puzzlePath}>{puzzleName}</a>
          </h2>
          <p class="typed">{note}</p>
        </article>
      ))}
      <p class="muted">
        <Say id="updates.foundMore" values={{ corrections: linkTo(`${site.base}corrections`) }} />
      </p>
    </Page>
  );
}
