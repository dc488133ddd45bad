import { isRefusal } from '../../core/refusal.ts';
import type { Happening } from '../../formats/events.ts';
import type { Settings, Verdict } from '../../game/rules.ts';
import { RULES } from '../../games/parts.ts';
import type { GameId } from '../../games/registry.ts';
import { addEvent, type EventRecorder, type Game, openGame, type Playable, playMove } from '../../player/game.ts';
import type { App } from '../app/context.ts';
import { type Observable, observable } from '../platform/observable.ts';
import { newId } from '../platform/random-id.ts';

/** A game in play on this page, tied to the stored history. */
export interface Session {
  readonly game: Observable<Game>;
  play(move: string): Verdict;
  record(happening: Happening): void;
  setSetting(name: string, on: boolean): void;
  /** Takes in what other tabs and devices have added. */
  catchUp(): Promise<void>;
}

function recorderOf({ days: { now, today }, history: { record } }: App): EventRecorder {
  return { now, today, newId, record };
}

function readSettings({ preferences }: App, game: GameId): Settings {
  const switches = [...new URLSearchParams(preferences.read(`settings:${game}`))];
  return Object.fromEntries(switches.map(([name, on]) => [name, on === 'true']));
}

/** A day or a practice game that this device kept may be from an earlier release. Failing all else, it plays as it is. */
async function renewed({ runJob }: App, puzzle: Playable): Promise<Playable> {
  const fresh = await runJob('renew', puzzle);
  return isRefusal(fresh) ? puzzle : { ...puzzle, ...fresh };
}

export async function loadGame(app: App, given: Playable): Promise<Game> {
  const [rules, events] = await Promise.all([RULES.load(given.game), app.history.loadEvents(given.id)]);
  const puzzle = rules.isOutdated?.(given) ? await renewed(app, given) : given;
  return openGame({ rules, puzzle, events, settings: readSettings(app, puzzle.game) }, recorderOf(app));
}

export async function openSession(app: App, puzzle: Playable): Promise<Session> {
  const game = observable(await loadGame(app, puzzle));
  const recorder = recorderOf(app);
  return {
    game,
    play(move) {
      const turn = playMove(game.get(), move, recorder);
      game.set(turn.game);
      return turn.verdict;
    },
    record: (happening) => game.set(addEvent(game.get(), happening, recorder)),
    setSetting(name, on) {
      const settings = { ...game.get().settings, [name]: on };
      const switches = Object.entries(settings).map(([key, value]) => [key, `${value}`]);
      app.preferences.write(`settings:${puzzle.game}`, `${new URLSearchParams(switches)}`);
      game.set(openGame({ ...game.get(), settings }, recorder));
    },
    async catchUp() {
      const stored = await app.history.loadEvents(puzzle.id);
      const { events } = game.get();
      const known = new Set(events.map(({ id }) => id));
      const news = stored.filter(({ id }) => !known.has(id));
      if (news.length > 0) game.set(openGame({ ...game.get(), events: [...events, ...news] }, recorder));
    },
  };
}
