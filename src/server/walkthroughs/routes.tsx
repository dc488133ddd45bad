import { Hono } from 'hono';
import type { VNode } from 'preact';
import { listed, type Text } from '../../core/message.ts';
import { dateIn } from '../../formats/dates.ts';
import { RULES } from '../../games/parts.ts';
import { WALKTHROUGH_GAMES } from '../../games/walkthroughs.ts';
import { longDate } from '../../language/dates.ts';
import { gameName } from '../../language/names.ts';
import { say, worded } from '../../language/say.ts';
import { publishedDates } from '../../publishing/days/published.ts';
import { today } from '../../publishing/publisher.ts';
import { checkText } from '../../publishing/walkthroughs/check-text.ts';
import { visibleWalkthrough, visibleWalkthroughs } from '../../publishing/walkthroughs/read.ts';
import { PREPARATION_LABELS, preparationOf, type Walkthrough } from '../../publishing/walkthroughs/walkthrough.ts';
import { Say } from '../../ui/kit/say.tsx';
import { Layout } from '../../ui/layout/layout.tsx';
import { Page } from '../../ui/pages/page.tsx';
import { playHref } from '../../ui/puzzle/play-link.ts';
import { PRESENTERS } from '../../ui/registry.ts';
import { cached, type Routes, type ServerContext } from '../context.ts';
import { page } from '../http/html.ts';
import { WalkthroughArticle } from './article.tsx';
import { Claims } from './claims.tsx';

const PAST_DAYS_LINKED = 7;

function gameNames(word: 'and' | 'or'): Text {
  return listed(
    WALKTHROUGH_GAMES.map((game) => gameName({ game })),
    word,
  );
}

function Shelves({
  base,
  walkthroughs,
}: {
  readonly base: string;
  readonly walkthroughs: readonly Walkthrough[];
}): VNode[] {
  const approaches = WALKTHROUGH_GAMES.flatMap(
    (game) => walkthroughs.find(({ puzzle }) => puzzle.game === game)?.ability.approaches ?? [],
  );
  return approaches.flatMap((approach, place) => {
    const shelf = walkthroughs.filter((walkthrough) => walkthrough.approach === approach);
    if (shelf.length === 0) return [];
    const { game } = shelf[0].puzzle;
    const { Figure, Thumbnail = Figure } = PRESENTERS.of(game);
    return (
      <section key={place} class="stack" data-game={game}>
        <h2>{worded(approach.name)}</h2>
        <ul class="walkthrough-shelf">
          {shelf.map((walkthrough) => (
            <li key={walkthrough.slug} class="card">
              <div aria-hidden="true">
                <Thumbnail puzzle={walkthrough.puzzle} />
              </div>
              <a href={`${base}walkthroughs/${walkthrough.slug}`} dir="auto">
                {walkthrough.title}
              </a>
              <p class="muted">{say(PREPARATION_LABELS[preparationOf(walkthrough)])}</p>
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
      <h2>{say('walkthrough.computed')}</h2>
      <p>
        <Say
          id="walkthrough.computedWhere"
          values={{ games: gameNames('or'), link: (inside) => <a href={`${base}calendar`}>{inside}</a> }}
        />
      </p>
      {dates.length > 0 && (
        <ul>
          {dates.map((date) => (
            <li key={date}>
              <a href={`${base}daily/${date}`}>
                <time datetime={date}>{longDate(date)}</time>
              </a>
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
    const past = (await publishedDates(context)).filter((date) => date < currentDate);
    return page(
      c,
      <Page
        site={site}
        title={say('walkthrough.listTitle')}
        description={say('walkthrough.description', { games: gameNames('and') })}
        path="walkthroughs"
        width="wide"
      >
        {walkthroughs.length === 0 && <p class="notice">{say('walkthrough.noneYet')}</p>}
        <Shelves base={site.base} walkthroughs={walkthroughs} />
        <PastDays base={site.base} dates={past.slice(-PAST_DAYS_LINKED).reverse()} />
      </Page>,
    );
  });

  return routes.get('/walkthroughs/:slug', cached, async (c) => {
    const walkthrough = await visibleWalkthrough(context, c.req.param('slug'));
    if (!walkthrough) return c.notFound();
    const { slug, title, ability, approach, puzzle, publishedAt, updatedAt } = walkthrough;
    const { checked } = checkText(walkthrough, ability.countOf(puzzle), ability.valuer);
    const summary = worded(approach.summarize(RULES.of(puzzle.game).describe(puzzle)));
    const [approved, updated] = [publishedAt, updatedAt].map((time) =>
      longDate(dateIn(timeZone, new Date(time)), { dateStyle: 'long' }),
    );
    return page(
      c,
      <Layout site={site} title={title} description={summary} path={`walkthroughs/${slug}`} entry="pages">
        <WalkthroughArticle walkthrough={walkthrough} heading="h1">
          <a class="button primary" href={playHref(site, puzzle)}>
            {say('walkthrough.tryFirst')}
          </a>
        </WalkthroughArticle>
        <footer class="stack walkthrough-colophon">
          <p class="muted">
            {updated === approved
              ? say('walkthrough.approved', { approved })
              : say('walkthrough.approvedAndChanged', { approved, updated })}{' '}
            {say(checked.length > 0 ? 'walkthrough.checksClaims' : 'walkthrough.checksSolutions')}{' '}
            {say('walkthrough.checksNoMore')}
          </p>
          <Claims title={say('walkthrough.checkedClaims')} claims={checked} />
          <p>
            <a href={`${site.base}walkthroughs`}>{say('walkthrough.all')}</a>
          </p>
        </footer>
      </Layout>,
    );
  });
}
