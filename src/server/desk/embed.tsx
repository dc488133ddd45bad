import { Hono } from 'hono';
import type { VNode } from 'preact';
import { isDate } from '../../formats/dates.ts';
import { makeEmbedPath } from '../../formats/embed.ts';
import { SLOTS, slotId } from '../../games/slots.ts';
import { slotName } from '../../language/names.ts';
import { slotsOn } from '../../publishing/days/lineup.ts';
import { today } from '../../publishing/publisher.ts';
import { elementCode, frameCode } from '../../ui/embed/code.ts';
import { offeredEditions } from '../../ui/layout/editions.ts';
import { titleOf } from '../../ui/pages/titles.ts';
import type { Routes, ServerContext } from '../context.ts';
import { isPlayable } from '../embed/oembed.ts';
import { deskHref, deskPage } from './frame.tsx';
import { Heading, Link } from './parts.tsx';

function Code({ label, code }: { readonly label: string; readonly code: string }): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <textarea readOnly rows={4} spellcheck={false}>
        {code}
      </textarea>
    </label>
  );
}

/** The code that puts a game into another site. */
export function embedCodeRoutes(context: ServerContext): Routes {
  const { site } = context;
  const routes: Routes = new Hono();
  return routes.get('/embed', async (c) => {
    const asked = c.req.query();
    const lineup = await slotsOn(context, today(context));
    const slot = SLOTS.find((candidate) => slotId(candidate) === asked.slot) ?? lineup[0];
    const route = { page: 'daily', slot, date: isDate(asked.date ?? '') ? asked.date : undefined } as const;
    const others = offeredEditions(site).flatMap(({ language, prefix }) => (prefix ? language : []));
    const language = others.find(({ code }) => code === asked.language)?.code;
    const home = (site.origin ?? new URL(c.req.url).origin) + site.root;
    const embedding = { home, route, language, title: `${titleOf(route)} · ${site.name}` };
    const { sites } = site.options.embedding;
    const isThere = await isPlayable(context, route);
    return deskPage(
      context,
      c,
      { title: 'Embed a game', tab: 'Embed' },
      <>
        <Heading title="Embed a game" />
        <div class="desk-columns">
          <div class="stack">
            <form class="card stack" action={deskHref(site, '/embed')}>
              <label class="field">
                <span>Puzzle</span>
                <select name="slot">
                  {SLOTS.map((choice) => (
                    <option key={slotId(choice)} value={slotId(choice)} selected={choice === slot}>
                      {slotName(choice)}
                      {lineup.includes(choice) ? '' : ' (practice only)'}
                    </option>
                  ))}
                </select>
              </label>
              <label class="field">
                <span>Day, or none for a new puzzle every day</span>
                <input type="date" name="date" value={route.date} />
              </label>
              <label class="field">
                <span>Language</span>
                <select name="language">
                  <option value="">The site’s own</option>
                  {others.map(({ code, name }) => (
                    <option key={code} value={code} selected={code === language}>
                      {name}
                    </option>
                  ))}
                </select>
              </label>
              <div class="row">
                <button class="button primary" type="submit">
                  Show the code
                </button>
              </div>
            </form>
            {!isThere && <p class="notice warn">That puzzle is not published. Until it is, the frame says so.</p>}
            <Code label="Paste this into a page. It grows with the game." code={elementCode(embedding)} />
            <Code label="Where scripts are not allowed, paste this plain frame." code={frameCode(embedding)} />
            <p class="muted">
              {sites.length > 0 ? `Only these sites may embed it: ${sites.join(', ')}.` : 'Any site may embed it.'}{' '}
              <Link to="/settings">Change that</Link>
            </p>
          </div>
          <iframe
            class="desk-embed"
            title="Preview"
            src={`${site.root}${language ? `${language}/` : ''}${makeEmbedPath(route)}`}
          />
        </div>
      </>,
    );
  });
}
