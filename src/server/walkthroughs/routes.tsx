import { Hono } from 'hono';
import type { VNode } from 'preact';
import { dateIn } from '../../formats/dates.ts';
import { APPROACHES } from '../../games/blanks/explain/explanation.ts';
import { EmptyEquation } from '../../games/blanks/present/figure.tsx';
import { longDate } from '../../language/dates.ts';
import { publishedCalendar } from '../../publishing/days/published.ts';
import { today } from '../../publishing/publisher.ts';
import { checkText } from '../../publishing/walkthroughs/check-text.ts';
import { visibleWalkthrough, visibleWalkthroughs } from '../../publishing/walkthroughs/read.ts';
import {
  APPROACH_NAMES,
  PREPARATION_LABELS,
  preparationOf,
  type Walkthrough,
} from '../../publishing/walkthroughs/walkthrough.ts';
import { Layout } from '../../ui/layout/layout.tsx';
import { Page } from '../../ui/pages/page.tsx';
import { playHref } from '../../ui/puzzle/play-link.ts';
import { cached, type Routes, type ServerContext } from '../context.ts';
import { page } from '../http/html.ts';
import { WalkthroughArticle } from './article.tsx';
import { Claims } from './claims.tsx';

const DESCRIPTION = 'Chosen Blanks puzzles, each with the argument for why its solutions are the only ones.';
const PAST_DAYS_LINKED = 7;

function Shelves({
  base,
  walkthroughs,
}: {
  readonly base: string;
  readonly walkthroughs: readonly Walkthrough[];
}): VNode[] {
  return APPROACHES.flatMap((approach) => {
    const shelf = walkthroughs.filter((walkthrough) => walkthrough.approach === approach);
    if (shelf.length === 0) return [];
    return (
      <section key={approach} class="stack" data-game="blanks">
        <h2>{APPROACH_NAMES[approach]}</h2>
        <ul class="walkthrough-shelf">
          {shelf.map((walkthrough) => (
            <li key={walkthrough.slug} class="card">
              <div aria-hidden="true">
                <EmptyEquation puzzle={walkthrough.puzzle} />
              </div>
              <a href={`${base}walkthroughs/${walkthrough.slug}`}>{walkthrough.title}</a>
              <p class="muted">{PREPARATION_LABELS[preparationOf(walkthrough)]}</p>
            </li>
          ))}
        </ul>
      </section>
    );
  });
}

function PastDays({ base, dates }: { readonly base: string; readonly dates: readonly string[] }): VNode {
  return (
    <section class="prose">
      <h2>Computed arguments</h2>
      <p>
        Once a day is over, its page in the <a href={`${base}calendar`}>calendar</a> shows the engine’s own argument for
        each Blanks puzzle. No editor has read those.
      </p>
      {dates.length > 0 && (
        <ul>
          {dates.map((date) => (
            <li key={date}>
              <a href={`${base}daily/${date}`}>{longDate(date)}</a>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

export function walkthroughRoutes(context: ServerContext): Routes {
  const { site, timeZone } = context;
  const routes: Routes = new Hono();

  routes.get('/walkthroughs', cached, async (c) => {
    const walkthroughs = await visibleWalkthroughs(context);
    const currentDate = today(context);
    const past = (await publishedCalendar(context)).dates.filter((date) => date < currentDate);
    return page(
      c,
      <Page site={site} title="Walkthroughs" description={DESCRIPTION} path="walkthroughs" width="wide">
        {walkthroughs.length === 0 && (
          <p class="notice">
            There are none to read yet: a walkthrough appears here only once the editor has approved it.
          </p>
        )}
        <Shelves base={site.base} walkthroughs={walkthroughs} />
        <PastDays base={site.base} dates={past.slice(-PAST_DAYS_LINKED).reverse()} />
      </Page>,
    );
  });

  return routes.get('/walkthroughs/:slug', cached, async (c) => {
    const walkthrough = await visibleWalkthrough(context, c.req.param('slug'));
    if (!walkthrough) return c.notFound();
    const { slug, title, summary, puzzle, publishedAt, updatedAt } = walkthrough;
    const { checked } = checkText(walkthrough, puzzle.count);
    const [approved, updated] = [publishedAt, updatedAt].map((time) =>
      longDate(dateIn(timeZone, new Date(time)), { dateStyle: 'long' }),
    );
    return page(
      c,
      <Layout site={site} title={title} description={summary} path={`walkthroughs/${slug}`} entry="pages">
        <WalkthroughArticle walkthrough={walkthrough} heading="h1">
          <a class="button primary" href={playHref(site, puzzle)}>
            Try it first
          </a>
        </WalkthroughArticle>
        <footer class="stack walkthrough-colophon">
          <p class="muted">
            Approved by the editor on {approved}
            {updated !== approved && `, and last changed on ${updated}`}. At every release the engine solves this puzzle
            again and checks the list of solutions{checked.length > 0 && ', and the claims below'}. It does not check
            the rest of the text, or the reasoning.
          </p>
          <Claims title="Claims that the engine checked" claims={checked} />
          <p>
            <a href={`${site.base}walkthroughs`}>All walkthroughs</a>
          </p>
        </footer>
      </Layout>,
    );
  });
}
