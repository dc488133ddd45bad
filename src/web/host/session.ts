import type { Happening } from '../../formats/events.ts';
import type { Settings, Verdict } from '../../game/rules.ts';
import { RULES } from '../../games/parts.ts';
import type { GameId } from '../../games/registry.ts';
import { addEvent, type Game, openGame, type Playable, playMove } from '../../player/game.ts';
import { SURROUNDINGS } from '../app/game-context.ts';
import { type Observable, observable } from '../platform/observable.ts';
import { readPreference, writePreference } from '../platform/preferences.ts';
import { loadEvents } from '../storage/history.ts';

/** A game in play on this page, tied to the stored history. */
export interface Session {
  readonly game: Observable<Game>;
  play(move: string): Verdict;
  record(happening: Happening): void;
  setSetting(name: string, on: boolean): void;
  /** Takes in what other tabs and devices have added. */
  catchUp(): Promise<void>;
}

function readSettings(game: GameId): Settings {
  const switches = [...new URLSearchParams(readPreference(`settings:${game}`))];
  return Object.fromEntries(switches.map(([name, on]) => [name, on === 'true']));
}

export async function loadGame(puzzle: Playable): Promise<Game> {
  const [rules, events] = await Promise.all([RULES.load(puzzle.game), loadEvents(puzzle.id)]);
  return openGame({ rules, puzzle, events, settings: readSettings(puzzle.game) }, SURROUNDINGS);
}

export async function openSession(puzzle: Playable): Promise<Session> {
  const game = observable(await loadGame(puzzle));
  return {
    game,
    play(move) {
      const turn = playMove(game.get(), move, SURROUNDINGS);
      game.set(turn.game);
      return turn.verdict;
    },
    record: (happening) => game.set(addEvent(game.get(), happening, SURROUNDINGS)),
    setSetting(name, on) {
      const settings = { ...game.get().settings, [name]: on };
      const switches = Object.entries(settings).map(([key, value]) => [key, `${value}`]);
      writePreference(`settings:${puzzle.game}`, `${new URLSearchParams(switches)}`);
      game.set(openGame({ ...game.get(), settings }, SURROUNDINGS));
    },
    async catchUp() {
      const stored = await loadEvents(puzzle.id);
      const { events } = game.get();
      const known = new Set(events.map(({ id }) => id));
      const news = stored.filter(({ id }) => !known.has(id));
      if (news.length > 0) game.set(openGame({ ...game.get(), events: [...events, ...news] }, SURROUNDINGS));
    },
  };
}
