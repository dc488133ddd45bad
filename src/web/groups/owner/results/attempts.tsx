import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Entry, Task, TaskResults } from '../../../../formats/groups.ts';
import type { Verdict } from '../../../../game/rules.ts';
import { RULES } from '../../../../games/parts.ts';
import type { Puzzle } from '../../../../games/registry.ts';
import { say, worded } from '../../../../language/say.ts';
import { useApp } from '../../../app/context.ts';
import { ask } from '../../client.ts';
import { whenOf } from '../../when.ts';
import { Trouble } from '../kit/use-action.tsx';
import { useFresh } from '../kit/use-fresh.ts';
import { WorkedEntry } from './entry.tsx';
import { inOneLine } from './puzzles.tsx';
import { cellInWords, latenessInWords } from './table.tsx';

interface AttemptsProps {
  readonly secret: string;
  readonly task: Task;
  readonly row: TaskResults['rows'][number];
  /** The place of the one puzzle to show. */
  readonly only?: number;
}

/** All that one member entered, in order. */
export function Attempts({ secret, task, row, only }: AttemptsProps): VNode {
  const app = useApp();
  const call = { secret, task: task.id, member: row.id };
  const load = (signal: AbortSignal) => ask(app, 'GET api/groups/tasks/:task/results/:member', { ...call, signal });
  const { value, refusal } = useFresh(load, [secret]);
  const places = only === undefined ? [...task.puzzles.keys()] : [only];
  return (
    <>
      {refusal && <Trouble refusal={refusal} />}
      {places.map((place) => (
        <section key={place} class="results-attempts owner-part">
          <h3>{say('sheet.puzzle', { number: place + 1 })}</h3>
          <p>
            <bdi>{inOneLine(task.puzzles[place])}</bdi>
          </p>
          <p class="muted">{cellInWords(row.cells[place])}</p>
          {value && <Entries puzzle={task.puzzles[place]} entries={value.entries[place]} />}
        </section>
      ))}
    </>
  );
}

/** The server keeps no sentences, so the entries are played again for what the game said to each. */
function replay(puzzle: Puzzle, entries: readonly Entry[]): Verdict[] {
  const rules = RULES.of(puzzle.game);
  let state = rules.start(puzzle);
  return entries.map(({ move, verdict }) => {
    const turn = rules.play(state, move);
    if (verdict === 'accepted') state = turn.state;
    return turn.verdict;
  });
}

function Entries({ puzzle, entries }: { readonly puzzle: Puzzle; readonly entries: readonly Entry[] }): VNode {
  const verdicts = useMemo(() => replay(puzzle, entries), [entries]);
  return (
    <ol class="results-entries">
      {entries.map((entry, place) => (
        <WorkedEntry
          key={place}
          puzzle={puzzle}
          move={entry.move}
          notes={<Notes {...entry} />}
          reason={verdicts[place].verdict === entry.verdict ? verdicts[place].message : undefined}
          showsSteps={isWrong(entry)}
        />
      ))}
    </ol>
  );
}

function isWrong({ verdict }: Entry): boolean {
  return !['accepted', 'duplicate', 'finished'].includes(verdict);
}

function Notes(entry: Entry): VNode {
  const late = latenessInWords(entry.lateness);
  return (
    <>
      {isWrong(entry) && <span class="badge bad">{say('owner.results.isWrong')}</span>}
      {entry.verdict === 'accepted' && <span class="badge good">{say('owner.results.isAccepted')}</span>}
      {entry.verdict === 'duplicate' && <span class="badge">{say('owner.results.isRepeat')}</span>}
      {late && <span class="badge warn">{worded(late)}</span>}
      <time class="muted" dateTime={entry.at}>
        {whenOf(entry.at)}
      </time>
    </>
  );
}
