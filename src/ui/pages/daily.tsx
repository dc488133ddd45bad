import type { VNode } from 'preact';
import type { Day } from '../../formats/api.ts';
import { makeAppPath } from '../../formats/paths.ts';
import type { PublishedPuzzle } from '../../formats/puzzle.ts';
import type { Solved } from '../../formats/solved.ts';
import { StepCheckForm } from '../../games/blanks/present/step-check-page.tsx';
import { GAMES } from '../../games/registry.ts';
import { longDate } from '../../language/dates.ts';
import { slotName } from '../../language/names.ts';
import { worded } from '../../language/say.ts';
import { Contents, Section } from '../guides/sections.tsx';
import type { Site } from '../layout/site.ts';
import { PuzzleFigure } from '../puzzle/puzzle-figure.tsx';
import { Page } from './page.tsx';
import { Solutions, summaryOf } from './solutions.tsx';

interface DailyProps {
  readonly site: Site;
  readonly day: Day;
  /** The nearest published days. */
  readonly previous?: string;
  readonly next?: string;
  /** By puzzle ID. Absent until the day is over. */
  readonly solved?: ReadonlyMap<string, Solved>;
}

export function DailyPage({ site, day, previous, next, solved }: DailyProps): VNode {
  const games = GAMES.map(({ id, name }) => ({ game: id, name: worded(name) })).filter(({ game }) =>
    day.puzzles.some((puzzle) => puzzle.game === game),
  );
  return (
    <Page
      site={site}
      eyebrow="Daily page"
      title={longDate(day.date)}
      description={`The arithmetic puzzles of ${longDate(day.date, { dateStyle: 'long' })}, to play or to read.`}
      lede={
        solved ? 'Play any of these puzzles, or open its solutions.' : 'Solutions appear here once the day is over.'
      }
      path={`daily/${day.date}`}
      width="wide"
    >
      <Contents sections={games.map(({ name }) => name)} />
      {games.map(({ game, name }) => (
        <Section key={game} title={name} game={game}>
          <div class="daily-puzzles">
            {day.puzzles
              .filter((puzzle) => puzzle.game === game)
              .map((puzzle) => (
                <PuzzleCard
                  key={puzzle.id}
                  site={site}
                  date={day.date}
                  puzzle={puzzle}
                  solved={solved?.get(puzzle.id)}
                />
              ))}
          </div>
        </Section>
      ))}
      <nav class="daily-neighbors" aria-label="Other days">
        {previous && <Neighbor base={site.base} date={previous} rel="prev" />}
        {next && <Neighbor base={site.base} date={next} rel="next" />}
      </nav>
      <p class="muted">
        A program made this page from the puzzles as they were released. For articles that an editor has approved, see
        the <a href={`${site.base}walkthroughs`}>walkthroughs</a>.
      </p>
    </Page>
  );
}

interface PuzzleCardProps {
  readonly site: Site;
  readonly date: string;
  readonly puzzle: PublishedPuzzle;
  readonly solved?: Solved;
}

function PuzzleCard({ site, date, puzzle, solved }: PuzzleCardProps): VNode {
  const name = slotName(puzzle);
  const named = <span class="visually-hidden"> {name}</span>;
  return (
    <article class="card stack">
      <header>
        <h3>{name}</h3>
        <a class="button primary" href={site.base + makeAppPath({ page: 'daily', slot: puzzle, date })}>
          Play{named}
        </a>
      </header>
      <PuzzleFigure puzzle={puzzle} />
      <p>{summaryOf(puzzle)}</p>
      {puzzle.note && (
        <p class="notice warn typed">
          <a href={`${site.base}updates`}>Revised</a>: {puzzle.note}
        </p>
      )}
      <div>
        {puzzle.game === 'blanks' && !site.isStatic && (
          <details>
            <summary>Check a filling</summary>
            <StepCheckForm base={site.base} puzzle={puzzle} />
          </details>
        )}
        {solved && <Solutions puzzle={puzzle} solved={solved} />}
      </div>
      <a class="muted daily-report" href={`${site.base}corrections?puzzle=${puzzle.id}`}>
        Report a problem{named}
      </a>
    </article>
  );
}

function Neighbor({ base, date, rel }: { base: string; date: string; rel: 'prev' | 'next' }): VNode {
  return (
    <a href={`${base}daily/${date}`} rel={rel}>
      <span class="eyebrow">{rel === 'prev' ? 'Earlier' : 'Later'}</span> {longDate(date, { dateStyle: 'long' })}
    </a>
  );
}
