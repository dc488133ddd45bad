import { type Context, Hono } from 'hono';
import { html } from 'hono/html';
import { startOfDay } from '../../formats/dates.ts';
import { makeAppPath } from '../../formats/paths.ts';
import { RULES } from '../../games/parts.ts';
import { SLOTS } from '../../games/slots.ts';
import { currentLanguage } from '../../language/current.ts';
import { longDate } from '../../language/dates.ts';
import { slotName } from '../../language/names.ts';
import { say, worded } from '../../language/say.ts';
import { slotsOn } from '../../publishing/days/lineup.ts';
import { publishedDates, publishedDays } from '../../publishing/days/published.ts';
import { today } from '../../publishing/publisher.ts';
import { tidy } from '../../publishing/text.ts';
import { visibleWalkthroughs } from '../../publishing/walkthroughs/read.ts';
import { pictureOf } from '../../ui/layout/brand.tsx';
import { allEditions, offeredEditions } from '../../ui/layout/editions.ts';
import type { Site } from '../../ui/layout/site.ts';
import { cached, type Routes, type ServerContext } from '../context.ts';
import { generalPaths } from './paths.ts';
import { updateNotes } from './updates.ts';

/** How many of each the feed carries: days, updates and walkthroughs. */
const FEED_LENGTH = 30;

/** What HTML escapes is what XML needs escaped. */
const xml = html;
type Xml = ReturnType<typeof xml>;

interface FeedEntry {
  readonly path: string;
  readonly title: string;
  readonly updated: string;
  readonly lines: readonly string[];
}

async function feedEntries(context: ServerContext): Promise<FeedEntry[]> {
  const dates = await publishedDates(context, FEED_LENGTH);
  const days = dates.length > 0 ? await publishedDays(context, dates[0], dates[dates.length - 1]) : [];
  const notes = await updateNotes(context);
  const walkthroughs = await visibleWalkthroughs(context);
  return [
    ...days.map(({ date, puzzles }) => ({
      path: `daily/${date}`,
      title: say('feed.day', { date: longDate(date) }),
      updated:
        notes.find(({ puzzlePath }) => puzzlePath.includes(date))?.createdAt ??
        startOfDay(context.timeZone, date).toISOString(),
      lines: puzzles.map((puzzle) =>
        say('feed.puzzle', { slot: slotName(puzzle), description: RULES.of(puzzle.game).describe(puzzle) }),
      ),
    })),
    ...notes.slice(0, FEED_LENGTH).map(({ anchor, puzzleName, createdAt, note }) => ({
      path: `updates#${anchor}`,
      title: say('feed.revised', { puzzle: puzzleName }),
      updated: createdAt,
      lines: note.split('\n'),
    })),
    ...walkthroughs.slice(0, FEED_LENGTH).map(({ slug, title, updatedAt, puzzle }) => ({
      path: `walkthroughs/${slug}`,
      title: say('feed.walkthrough', { title }),
      updated: updatedAt,
      lines: [worded(RULES.of(puzzle.game).describe(puzzle))],
    })),
  ].sort((a, b) => b.updated.localeCompare(a.updated));
}

/** Only an export can lack an origin. A link may then be relative, but an ID may not. */
function linkAndId({ origin, base }: Site, path: string): Xml {
  return xml`<link href="${origin}${base}${path}"/><id>${origin ?? 'urn:reckon:'}${base}${path}</id>`;
}

async function atomFeed(context: ServerContext): Promise<Xml> {
  const { site } = context;
  const { home } = site.options.brand;
  const entries = await feedEntries(context);
  return xml`<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="${currentLanguage().code}">
<title>${tidy(site.name)}</title>
<subtitle>${say('site.tagline')}</subtitle>
<author><name>${tidy(site.name)}</name>${home && xml`<uri>${home}</uri>`}</author>
<icon>${site.origin}${site.root}${pictureOf(site, 'icon-192.png')}</icon>
<link rel="self" href="${site.origin}${site.base}feed.xml"/>${linkAndId(site, '')}
<updated>${entries[0]?.updated ?? context.now().toISOString()}</updated>
${entries.map(
  ({ path, title, updated, lines }) => xml`<entry>
<title>${title}</title>
${linkAndId(site, path)}
<updated>${updated}</updated>
<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">${lines.map((line) => xml`<p>${line}</p>`)}</div></content>
</entry>
`,
)}</feed>`;
}

async function sitemap(context: ServerContext): Promise<Xml> {
  const { origin, root } = context.site;
  const dates = await publishedDates(context);
  const daily = await slotsOn(context, today(context));
  // These only lead to practice.
  const idle = SLOTS.filter((slot) => !daily.includes(slot)).map((slot) => makeAppPath({ page: 'daily', slot }));
  const general = (await generalPaths(context, dates)).filter((path) => !idle.includes(path));
  const pages = [...general, ...dates.map((date) => `daily/${date}`)];
  const paths = offeredEditions(context.site).flatMap(({ prefix }) => pages.map((path) => prefix + path));
  return xml`<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${paths.map((path) => xml`<url><loc>${origin}${root}${path}</loc></url>\n`)}</urlset>`;
}

function robots(site: Site): string {
  const { origin, root, isStatic } = site;
  const forms = allEditions(site).flatMap(({ prefix }) => [`${prefix}step-check`, `${prefix}corrections?`]);
  const closed = isStatic ? [] : ['desk', 'api/sync', ...forms];
  return [
    'User-agent: *',
    ...closed.map((path) => `Disallow: ${root}${path}`),
    `Allow: ${root}`,
    ...(origin ? [`Sitemap: ${origin}${root}sitemap.xml`] : []),
    '',
  ].join('\n');
}

function sendXml(c: Context, type: string, document: Awaited<Xml>): Response {
  return c.body(`<?xml version="1.0" encoding="utf-8"?>\n${document}\n`, 200, {
    'Content-Type': `${type}; charset=utf-8`,
  });
}

/** What programs read: the feed, the sitemap and robots.txt. */
export function feedRoutes(context: ServerContext): Routes {
  const routes: Routes = new Hono();
  return routes
    .get('/feed.xml', cached, async (c) => sendXml(c, 'application/atom+xml', await atomFeed(context)))
    .get('/sitemap.xml', cached, async (c) => sendXml(c, 'application/xml', await sitemap(context)))
    .get('/robots.txt', cached, (c) => c.text(robots(context.site)));
}
