import type { Happening, HistoryEvent } from '../../../../formats/events.ts';
import { MAX_MOVE_LENGTH, type Task } from '../../../../formats/groups.ts';
import { RULES } from '../../../../games/parts.ts';
import type { Playable } from '../../../../player/game.ts';
import { UNPLAYED } from '../../../../player/outcome.ts';
import type { App } from '../../../app/context.ts';
import type { Assignment } from '../../../host/host.tsx';
import { UNPUBLISHED_PREFIX } from '../../../host/unpublished.ts';
import { newId } from '../../../platform/random-id.ts';
import type { Seat } from '../../secrets.ts';
import { addToOutbox, type Deed } from './outbox.ts';
import { isSameHint, loadPlayed } from './work.ts';

/** These verdicts are no mistakes. */
const NOT_WRONG = ['accepted', 'duplicate', 'finished'];

export interface TaskPlay {
  /** The app for the games of the task: its history is the member's work, and it has no switches on. */
  readonly app: App;
  readonly puzzles: readonly Playable[];
  readonly onEntry: Assignment['onEntry'];
}

/** Lets the real games play a task, with the member's work in the place of the device's history. */
export function playTask(app: App, seat: Seat, task: Task): TaskPlay {
  const puzzles = task.puzzles.map((puzzle, place) => ({
    ...puzzle,
    id: `${UNPUBLISHED_PREFIX}${puzzle.game}/${task.id}-${place}`,
    revision: 1,
  }));
  const placeOf = (id: string): number => puzzles.findIndex((puzzle) => puzzle.id === id);
  const send = (id: string, deed: Deed): void => addToOutbox(app, seat, { task: task.id, puzzle: placeOf(id) }, deed);
  /** The events that this page's games have had. The same move must not come back to them as news. */
  const given: HistoryEvent[] = [];

  function record(event: HistoryEvent): void {
    given.push(event);
    if (event.kind === 'move') send(event.puzzle, { move: event.move });
    if (event.kind === 'hinted') {
      send(event.puzzle, { hint: { solution: event.solution, step: event.step, opening: event.opening } });
    }
  }

  async function loadEvents(puzzle: string): Promise<HistoryEvent[]> {
    const place = placeOf(puzzle);
    const [{ poolsMoves }, played] = await Promise.all([RULES.load(puzzles[place].game), loadPlayed(app, seat, task)]);
    const events: HistoryEvent[] = [];
    const add = (happening: Happening, isSame: (event: HistoryEvent) => boolean): void => {
      const known = given.find((event) => event.puzzle === puzzle && isSame(event));
      const event = known ?? { ...happening, id: newId(), puzzle, revision: 1, at: (events.at(-1)?.at ?? 0) + 1 };
      if (!known) given.push(event);
      events.push(event);
    };
    for (const move of played[place].moves) {
      const follows = poolsMoves ? undefined : events.at(-1)?.id;
      // The game works out its own standing as it replays.
      add(
        {
          kind: 'move',
          move,
          follows,
          settings: poolsMoves ? undefined : {},
          day: app.days.today(),
          standing: UNPLAYED,
        },
        (event) => event.kind === 'move' && event.move === move && event.follows === follows,
      );
    }
    for (const hint of played[place].hints) {
      add({ kind: 'hinted', ...hint }, (event) => event.kind === 'hinted' && isSameHint(event, hint));
    }
    return events;
  }

  const { texts } = app.storage;
  const placeKey = `member/${seat.member}/place/${task.id}`;
  return {
    app: {
      ...app,
      history: { ...app.history, record, loadEvents },
      preferences: {
        read(name) {
          if (name === task.id) return texts.read(placeKey);
          return name.startsWith('settings:') ? undefined : app.preferences.read(name);
        },
        write: (name, value) => (name === task.id ? texts.write(placeKey, value) : app.preferences.write(name, value)),
      },
    },
    puzzles,
    onEntry({ puzzle }, entry, { verdict }) {
      const move = entry.trim();
      if (NOT_WRONG.includes(verdict) || !move || move.length > MAX_MOVE_LENGTH) return;
      send(puzzle.id, { move, isWrong: true });
    },
  };
}
