import { groupBy } from '../../core/lists.ts';
import { isRefusal } from '../../core/refusal.ts';
import { type AudienceReport, MAX_FINDS_REPORTED, MAX_HINTS_REPORTED, REPORT_PATH } from '../../formats/audience.ts';
import type { HistoryEvent } from '../../formats/events.ts';
import type { PublishedPuzzle } from '../../formats/puzzle.ts';
import { dateOfPuzzle } from '../../formats/puzzle-id.ts';
import { RULES } from '../../games/parts.ts';
import { mergeHistories } from '../../player/history.ts';
import { outcomeOf } from '../../player/outcome.ts';
import type { App } from '../app/context.ts';
import { monthOf } from '../history/records.ts';
import { newId } from '../platform/random-id.ts';
import { allowsCounting } from './consent.ts';

/*
 * A report is the difference that this device's newest events make to the player's whole game. So a reload, a second
 * tab or a synced device adds nothing twice, and the site needs no way to tell one player from another.
 */

/** When this device began to count. A game that started before then has no start to set its finds against. */
const SINCE = 'audience:since';
const UNSENT = 'audience:unsent:';

function movesIn(events: readonly HistoryEvent[]): string[] {
  return events.flatMap((event) => (event.kind === 'move' ? event.move : []));
}

async function newFinds(app: App, puzzle: PublishedPuzzle, earlier: string[], later: string[]): Promise<string[]> {
  // A single attempt has one solution, which a completion already counts.
  if (later.length === 0 || !(await RULES.load(puzzle.game)).poolsMoves) return [];
  const ideas = await app.runJob('ideasIn', { puzzle, moves: [...earlier, ...later] });
  if (isRefusal(ideas)) return [];
  const isNew = (place: number): boolean => ideas[place] !== undefined && ideas.indexOf(ideas[place]) === place;
  return later.filter((_, place) => isNew(earlier.length + place)).slice(0, MAX_FINDS_REPORTED);
}

async function reportsOn(app: App, id: string, saved: readonly HistoryEvent[], queue: Queue): Promise<void> {
  const day = await app.days.loadDay(dateOfPuzzle(id));
  const puzzle = isRefusal(day) ? undefined : day.puzzles.find((published) => published.id === id);
  if (!puzzle) return;
  const { revision } = puzzle;
  const fresh = new Set(saved.map((event) => event.id));
  const lastAt = Math.max(...saved.map(({ at }) => at));
  const all = mergeHistories(await app.history.loadEvents(id)).filter((e) => e.revision === revision && e.at <= lastAt);
  if (!(all[0]?.at >= Number(app.storage.texts.read(SINCE)))) return;

  const earlier = all.filter((event) => !fresh.has(event.id));
  const [before, after] = [outcomeOf(earlier), outcomeOf(all)];
  const started = after.played && !before.played;
  const completed = after.completed && !before.completed;
  const hints = Math.min(after.hints - before.hints, MAX_HINTS_REPORTED);
  // These do not wait for the worker, since the player may be about to leave.
  if (started || completed || hints > 0) queue({ puzzle: id, revision, started, completed, hints });
  const finds = await newFinds(app, puzzle, movesIn(earlier), movesIn(all.filter((event) => fresh.has(event.id))));
  if (finds.length > 0) queue({ puzzle: id, revision, finds });
}

type Queue = (report: AudienceReport) => void;

/** Each is taken out before it goes, so that a page which closes meanwhile leaves nothing to be sent again. */
function sendUnsent({ site, storage: { texts }, network }: App): void {
  for (const [name, body] of Object.entries(texts.readUnder(UNSENT))) {
    texts.remove(UNSENT + name);
    const headers = { 'Content-Type': 'application/json' };
    void fetch(site.root + REPORT_PATH, { method: 'POST', headers, body, keepalive: true, credentials: 'omit' })
      .then(
        ({ status }) => status < 500 && status !== 429,
        () => false,
      )
      .then((isSettled) => {
        if (isSettled) return;
        texts.write(UNSENT + name, body);
        network.noteFailure();
      });
  }
}

/** Reports what the events that were just saved have added, and whatever could not be sent before. */
export async function reportSaved(app: App, saved: readonly HistoryEvent[]): Promise<void> {
  const { texts } = app.storage;
  if (!allowsCounting(app)) {
    for (const name of Object.keys(texts.readUnder(UNSENT))) texts.remove(UNSENT + name);
    return texts.remove(SINCE);
  }
  sendUnsent(app);
  if (saved.length > 0 && !texts.read(SINCE)) texts.write(SINCE, `${Math.min(...saved.map(({ at }) => at))}`);
  const queue: Queue = (report) => {
    texts.write(UNSENT + newId(), JSON.stringify(report));
    sendUnsent(app);
  };
  for (const [id, events] of groupBy(saved, ({ puzzle }) => puzzle)) {
    if (monthOf(id)) await reportsOn(app, id, events, queue);
  }
}
