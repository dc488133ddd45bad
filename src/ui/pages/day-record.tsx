import type { VNode } from 'preact';
import type { Day } from '../../formats/api.ts';
import { makeAppPath } from '../../formats/paths.ts';
import type { PublishedPuzzle } from '../../formats/puzzle.ts';
import type { Lesson } from '../../game/tutor.ts';
import { GAMES, type Puzzle } from '../../games/registry.ts';
import { longDate } from '../../language/dates.ts';
import { difficultyLabel } from '../../language/difficulty.ts';
import { slotName } from '../../language/names.ts';
import { say, worded } from '../../language/say.ts';
import { Contents, headingOf, Section } from '../guides/sections.tsx';
import { linkTo, Say, type Tag } from '../kit/say.tsx';
import type { Site } from '../layout/site.ts';
import { PuzzleFigure } from '../puzzle/puzzle-figure.tsx';
import { PAGES } from '../registry.ts';
import { Page } from './page.tsx';

interface DayRecordProps {
  readonly site: Site;
  readonly day: Day;
  /** The nearest published days. */
  readonly previous?: string;
  readonly next?: string;
  /** By puzzle ID. Absent until the day is over. */
  readonly solved?: ReadonlyMap<string, Lesson<Puzzle>>;
}

export function DayRecordPage({ site, day, previous, next, solved }: DayRecordProps): VNode {
  const games = GAMES.map(({ id }) => id).filter((game) => day.puzzles.some((puzzle) => puzzle.game === game));
  return (
    <Page
      site={site}
      eyebrow={say('daily.eyebrow')}
      title={longDate(day.date)}
      date={day.date}
      description={say('daily.description', { date: longDate(day.date, { dateStyle: 'long' }) })}
      lede={solved ? say('daily.solved') : say('daily.notOver')}
      path={`daily/${day.date}`}
      width="wide"
    >
      <Contents sections={games.map(headingOf)} />
      {games.map((game) => (
        <Section key={game} {...headingOf(game)}>
          <div class="daily-puzzles">
            {day.puzzles
              .filter((puzzle) => puzzle.game === game)
              .map((puzzle) => (
                <PuzzleCard
                  key={puzzle.id}
                  site={site}
                  date={day.date}
                  puzzle={puzzle}
                  lesson={solved?.get(puzzle.id)}
                />
              ))}
          </div>
        </Section>
      ))}
      <nav class="daily-neighbors" aria-label={say('daily.otherDays')}>
        {previous && <Neighbor base={site.base} date={previous} rel="prev" />}
        {next && <Neighbor base={site.base} date={next} rel="next" />}
      </nav>
      <p class="muted">
        <Say id="daily.madeByProgram" values={{ walkthroughs: linkTo(`${site.base}walkthroughs`) }} />
      </p>
    </Page>
  );
}

interface PuzzleCardProps {
  readonly site: Site;
  readonly date: string;
  readonly puzzle: PublishedPuzzle;
  readonly lesson?: Lesson<Puzzle>;
}

function PuzzleCard({ site, date, puzzle, lesson }: PuzzleCardProps): VNode {
  const name = slotName(puzzle);
  const { summaryOf, Solutions, stepCheck } = PAGES.of(puzzle.game);
  const unseen: Tag = (inside) => <span class="visually-hidden">{inside}</span>;
  return (
    <article class="card stack">
      <header>
        <h3>{name}</h3>
        <a class="button primary" href={site.base + makeAppPath({ page: 'daily', slot: puzzle, date })}>
          <Say id="daily.play" values={{ slot: name, unseen }} />
        </a>
      </header>
      <PuzzleFigure puzzle={puzzle} />
      <p>{worded(summaryOf(puzzle))}</p>
      {puzzle.difficulty && <p class="muted">{difficultyLabel(puzzle.difficulty)}</p>}
      {puzzle.note && (
        <p class="notice warn typed">
          <Say id="daily.revised" values={{ updates: linkTo(`${site.base}updates`), note: puzzle.note }} />
        </p>
      )}
      <div>
        {stepCheck && !site.isStatic && <stepCheck.Form base={site.base} puzzle={puzzle} />}
        {lesson && <Solutions lesson={lesson} />}
      </div>
      <a class="muted daily-report" href={`${site.base}corrections?puzzle=${puzzle.id}`}>
        <Say id="daily.report" values={{ slot: name, unseen }} />
      </a>
    </article>
  );
}

function Neighbor({ base, date, rel }: { base: string; date: string; rel: 'prev' | 'next' }): VNode {
  return (
    <a href={`${base}daily/${date}`} rel={rel}>
      <span class="eyebrow">{rel === 'prev' ? say('daily.earlier') : say('daily.later')}</span>{' '}
      <time datetime={date}>{longDate(date, { dateStyle: 'long' })}</time>
    </a>
  );
}
