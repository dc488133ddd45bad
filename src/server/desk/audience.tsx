import { Hono } from 'hono';
import type { VNode } from 'preact';
import { type PlayedPuzzle, readFigures, totalsBetween } from '../../community/audience/figures.ts';
import { isRefusal } from '../../core/refusal.ts';
import { percentOf } from '../../formats/audience.ts';
import { addDays, isDate } from '../../formats/dates.ts';
import { dateOfPuzzle } from '../../formats/puzzle-id.ts';
import { ideasIn } from '../../games/ideas.ts';
import { SLOTS, slotId } from '../../games/slots.ts';
import { longDate } from '../../language/dates.ts';
import { counted } from '../../language/english.ts';
import { slotName } from '../../language/names.ts';
import { grouped } from '../../language/numbers.ts';
import { publishedPuzzle } from '../../publishing/days/published.ts';
import { today } from '../../publishing/publisher.ts';
import { Solution } from '../../ui/puzzle/solution-list.tsx';
import type { Routes, ServerContext } from '../context.ts';
import { DailyChart, DifficultyChart, shortDate } from './audience-charts.tsx';
import { deskPage } from './frame.tsx';
import { Heading, Link, Nothing } from './parts.tsx';

const DAYS_SHOWN = 28;
const MAX_IDEAS_SHOWN = 200;

function Share({ count, starts }: { readonly count: number; readonly starts: number }): VNode | null {
  if (starts === 0) return null;
  const percent = percentOf(count, starts);
  return (
    <span class="desk-share">
      <meter max={100} value={percent} aria-hidden="true" /> {percent}%
    </span>
  );
}

function Table({ heads, children }: { readonly heads: readonly string[]; readonly children: VNode[] }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section class="scroll" tabIndex={0} aria-label="Figures">
      <table class="desk-figures">
        <thead>
          <tr>
            {heads.map((head) => (
              <th key={head}>{head}</th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </section>
  );
}

function PuzzleTable({ played }: { readonly played: readonly PlayedPuzzle[] }): VNode {
  return (
    <Table heads={['Puzzle', 'Predicted difficulty', 'Starts', 'Completed', 'Hints per start']}>
      {played.toReversed().map(({ puzzle, starts, completions, hints }) => (
        <tr key={puzzle.id} data-game={puzzle.game}>
          <td>
            <Link to={`/audience/${puzzle.id}`}>
              {shortDate(dateOfPuzzle(puzzle.id))}, {slotName(puzzle)}
            </Link>
          </td>
          <td>{puzzle.difficulty?.toFixed(1) ?? '–'}</td>
          <td>{grouped(starts)}</td>
          <td>
            <Share count={completions} starts={starts} />
          </td>
          <td>{(hints / starts).toFixed(1)}</td>
        </tr>
      ))}
    </Table>
  );
}

export function audienceDeskRoutes(context: ServerContext): Routes {
  const routes: Routes = new Hono();

  routes.get('/audience', async (c) => {
    const [asked, now] = [c.req.query('to') ?? '', today(context)];
    const to = isDate(asked) && asked < now ? asked : now;
    const slot = SLOTS.find((candidate) => slotId(candidate) === c.req.query('slot'));
    const dates = Array.from({ length: DAYS_SHOWN }, (_, place) => addDays(to, place + 1 - DAYS_SHOWN));
    const all = (await totalsBetween(context, dates[0], to)).filter(({ starts }) => starts > 0);
    const played = all.filter(({ puzzle }) => !slot || slotId(puzzle) === slotId(slot));
    const place = (end: string, chosen = slot ? slotId(slot) : ''): string =>
      `/audience?${new URLSearchParams({ to: end, slot: chosen })}`;
    const choices = SLOTS.filter((offered) => all.some(({ puzzle }) => slotId(puzzle) === slotId(offered)));
    return deskPage(
      context,
      c,
      { title: 'Audience', tab: 'Audience' },
      <>
        <Heading title={slot ? `Audience: ${slotName(slot)}` : 'Audience'}>
          <Link class="button" to={place(addDays(to, -DAYS_SHOWN))}>
            Earlier
          </Link>
          {to < now && (
            <Link class="button" to={place(addDays(to, DAYS_SHOWN))}>
              Later
            </Link>
          )}
        </Heading>
        {!context.site.options.audience.isOn && (
          <p class="notice">
            Nothing is being counted. You can switch audience figures on in the <Link to="/settings">settings</Link>.
          </p>
        )}
        <nav class="row" aria-label="Puzzles">
          {slot && <Link to={place(to, '')}>All puzzles</Link>}
          {choices.map((choice) => (
            <Link key={slotId(choice)} to={place(to, slotId(choice))}>
              {slotName(choice)}
            </Link>
          ))}
        </nav>
        {played.length === 0 ? (
          <Nothing>
            No play was counted from {shortDate(dates[0])} to {shortDate(to)}.
          </Nothing>
        ) : (
          <>
            <div class="desk-columns">
              <DailyChart played={played} dates={dates} />
              <DifficultyChart played={played} />
            </div>
            <PuzzleTable played={played} />
          </>
        )}
      </>,
    );
  });

  routes.get('/audience/:id{.+}', async (c) => {
    const puzzle = await publishedPuzzle(context, c.req.param('id'));
    if (!puzzle) return c.notFound();
    const { starts, completions, hints, ideas } = await readFigures(context, puzzle);
    const answers = await context.runJob('answers', puzzle);
    const listed = isRefusal(answers) || ideas.length === 0 ? [] : answers.solutions;
    const names = await ideasIn(puzzle, listed);
    const unfound = listed.filter((_, place) => !ideas.some(({ name }) => name === names[place]));
    const rows = [...ideas.slice(0, MAX_IDEAS_SHOWN), ...unfound.map((example) => ({ example, count: 0 }))];
    const title = `${slotName(puzzle)}, ${longDate(dateOfPuzzle(puzzle.id))}`;
    return deskPage(
      context,
      c,
      { title, tab: 'Audience' },
      <div class="stack" data-game={puzzle.game}>
        <Heading title={title} />
        <p>
          {counted(starts, 'start')}, {counted(completions, 'completion')} and {counted(hints, 'hint')}.
          {puzzle.difficulty !== undefined && ` Its predicted difficulty was ${puzzle.difficulty.toFixed(1)}.`}
        </p>
        {rows.length > 0 && (
          <Table heads={['Idea', 'Found by', 'Of those who started']}>
            {rows.map(({ example, count }) => (
              <tr key={example}>
                <td>
                  <Solution puzzle={puzzle} move={example} />
                </td>
                <td>{grouped(count)}</td>
                <td>
                  <Share count={count} starts={starts} />
                </td>
              </tr>
            ))}
          </Table>
        )}
        {ideas.length > MAX_IDEAS_SHOWN && (
          <p class="muted">{counted(ideas.length - MAX_IDEAS_SHOWN, 'rarer find')} are left out.</p>
        )}
      </div>,
    );
  });

  return routes;
}
