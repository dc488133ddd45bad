import type { VNode } from 'preact';
import { longDate } from '../../language/dates.ts';
import type { Site } from '../layout/site.ts';
import { Page } from './page.tsx';

export interface UpdateNote {
  /** The fragment that leads to it. */
  readonly anchor: string;
  /** The day on which it was written. */
  readonly date: string;
  /** "Tiles Easy of January 2, 2027". */
  readonly puzzleName: string;
  /** The puzzle's daily page, below the base. */
  readonly puzzlePath: string;
  readonly revision: number;
  readonly note: string;
}

export function UpdatesPage({ site, notes }: { readonly site: Site; readonly notes: readonly UpdateNote[] }): VNode {
  return (
    <Page site={site} title="Updates" description="Every change to a published puzzle, newest first." path="updates">
      {notes.length === 0 && <p class="notice">No published puzzle has been changed.</p>}
      {notes.map(({ anchor, date, puzzleName, puzzlePath, revision, note }) => (
        <article key={anchor} id={anchor} class="update">
          <p class="eyebrow">
            <time datetime={date}>{longDate(date, { dateStyle: 'long' })}</time> · Revision {revision}
          </p>
          <h2>
            <a href={site.base + puzzlePath}>{puzzleName}</a>
          </h2>
          <p class="typed">{note}</p>
        </article>
      ))}
      <p class="muted">
        Found something else? <a href={`${site.base}corrections`}>Send a correction</a>.
      </p>
    </Page>
  );
}
