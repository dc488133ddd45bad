import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PuzzleResults, TaskResults } from '../../../../formats/groups.ts';
import { RULES } from '../../../../games/parts.ts';
import type { Puzzle } from '../../../../games/registry.ts';
import { say, worded } from '../../../../language/say.ts';
import { PuzzleFigure } from '../../../../ui/puzzle/puzzle-figure.tsx';
import { SolutionList } from '../../../../ui/puzzle/solution-list.tsx';
import { Scrolling } from '../../../kit/scrolling.tsx';
import { Ideas } from '../kit/ideas.tsx';
import { WorkedEntry } from './entry.tsx';

const MAX_COMMONEST = 6;

type Wrong = PuzzleResults['commonestWrong'][number];

export function inOneLine(puzzle: Puzzle): string {
  return worded(RULES.of(puzzle.game).describe(puzzle));
}

function WrongEntry({ puzzle, wrong, number }: { puzzle: Puzzle; wrong: Wrong; number?: number }): VNode {
  const rules = RULES.of(puzzle.game);
  const { verdict, message } = rules.play(rules.start(puzzle), wrong.move).verdict;
  const notes = (
    <>
      <span class="badge bad">{say('owner.members.count', { count: wrong.members })}</span>
      {number && <span class="muted">{say('sheet.puzzle', { number })}</span>}
    </>
  );
  // A verdict that rested on a member's earlier moves cannot be given for the whole class.
  const reason = verdict === wrong.verdict ? message : undefined;
  return <WorkedEntry puzzle={puzzle} move={wrong.move} notes={notes} reason={reason} showsSteps />;
}

/** Over all the task's puzzles. */
export function CommonestWrong({ results: { task, puzzles } }: { readonly results: TaskResults }): VNode | undefined {
  const commonest = puzzles
    .flatMap(({ commonestWrong }, place) => commonestWrong.map((wrong) => ({ wrong, place })))
    .sort((one, other) => other.wrong.members - one.wrong.members)
    .slice(0, MAX_COMMONEST);
  if (commonest.length === 0) return undefined;
  return (
    <section class="stack" aria-label={say('owner.results.commonest')}>
      <h2>{say('owner.results.commonest')}</h2>
      <ul class="results-entries results-commonest">
        {commonest.map(({ wrong, place }) => (
          <WrongEntry key={`${place} ${wrong.move}`} puzzle={task.puzzles[place]} wrong={wrong} number={place + 1} />
        ))}
      </ul>
    </section>
  );
}

export function PuzzleByPuzzle({ results }: { readonly results: TaskResults }): VNode {
  return (
    <section>
      <h2>{say('owner.results.byPuzzle')}</h2>
      {results.puzzles.map((_, place) => (
        <FoldedPuzzle key={place} results={results} place={place} />
      ))}
    </section>
  );
}

interface PuzzleProps {
  readonly results: TaskResults;
  readonly place: number;
}

/** A hundred puzzles have thousands of ideas, so each is typeset only when it is unfolded. */
function FoldedPuzzle({ results, place }: PuzzleProps): VNode {
  const [isOpen, setOpen] = useState(results.puzzles.length === 1);
  const missed = results.puzzles[place].ideas.filter(({ finders }) => finders.length === 0).length;
  return (
    <details class="results-puzzle" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <b>{say('sheet.puzzle', { number: place + 1 })}</b> <bdi>{inOneLine(results.task.puzzles[place])}</bdi>{' '}
        {missed > 0 && <span class="badge warn">{say('owner.results.missedCount', { count: missed })}</span>}
      </summary>
      {isOpen && <PuzzleFindings results={results} place={place} />}
    </details>
  );
}

function PuzzleFindings({ results: { task, rows, puzzles }, place }: PuzzleProps): VNode {
  const puzzle = task.puzzles[place];
  const { ideas, commonestWrong } = puzzles[place];
  const missed = ideas.filter(({ finders }) => finders.length === 0).map(({ move }) => move);
  const found = ideas.filter(({ finders }) => finders.length > 0);
  return (
    <Scrolling label={say('sheet.puzzle', { number: place + 1 })}>
      <PuzzleFigure puzzle={puzzle} />
      {commonestWrong.length > 0 && (
        <>
          <h3>{say('owner.results.commonest')}</h3>
          <ul class="results-entries results-commonest">
            {commonestWrong.map((wrong) => (
              <WrongEntry key={wrong.move} puzzle={puzzle} wrong={wrong} />
            ))}
          </ul>
        </>
      )}
      {missed.length > 0 && (
        <>
          <h3>{say('owner.results.missed')}</h3>
          <SolutionList puzzle={puzzle} moves={missed} />
        </>
      )}
      {found.length > 0 && (
        <>
          <h3>{say('owner.results.found')}</h3>
          <Ideas puzzle={puzzle} ideas={found} members={rows} />
        </>
      )}
    </Scrolling>
  );
}
