import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isRefusal, type Refusal } from '../../core/refusal.ts';
import { say } from '../../language/say.ts';
import type { Game, Playable } from '../../player/game.ts';
import type { Outcome } from '../../player/outcome.ts';
import { useApp } from '../app/context.ts';
import { useLoaded, useObserved } from '../kit/hooks.ts';
import { Problem } from '../kit/problem.tsx';
import { ToolButton } from '../kit/tool-button.tsx';
import { Bar } from './bar.tsx';
import { type Assignment, Host } from './host.tsx';
import './set.css';

export type Progress = Pick<Outcome, 'completed' | 'played'>;

/** Puzzles that are played one after another: a teacher's set, or a group's task. */
export interface Sequence {
  readonly title: string;
  /** The preference that holds the player's place. */
  readonly name: string;
  readonly count: number;
  open(place: number): Promise<Playable | Refusal>;
  loadProgress(): Promise<readonly Progress[]>;
}

interface InTurnProps {
  readonly sequence: Sequence;
  readonly assignment?: Assignment;
  /** Goes below the list of puzzles. */
  readonly foot?: (game: Game) => ComponentChildren;
}

/** A puzzle at a time, going on where the player was. Nothing here leads to a solution that they have not earned. */
export function InTurn({ sequence, assignment, foot }: InTurnProps): VNode {
  const { history, preferences, site } = useApp();
  const { title, name, count } = sequence;
  const [asked, setAsked] = useState(() => {
    const kept = Number(preferences.read(name));
    return kept < count ? kept : 0;
  });
  const turn = useLoaded(async () => {
    const [puzzle, outcomes] = await Promise.all([sequence.open(asked), sequence.loadProgress()]);
    return { place: asked, puzzle, outcomes };
  }, [asked, useObserved(history.arrivals)]);
  useEffect(() => {
    if (title) document.title = `${title} · ${site.name}`;
  }, [title]);
  if (!turn) return <p class="page muted">{say('host.settingUp')}</p>;
  if (isRefusal(turn)) return <Problem title={say('host.cannotOpen')} refusal={turn} />;

  const { place, puzzle } = turn;
  const go = (to: number): void => {
    preferences.write(name, `${to}`);
    setAsked(to);
    scrollTo(0, 0);
  };
  if (isRefusal(puzzle)) {
    return (
      <>
        <Problem title={say('host.cannotOpen')} refusal={puzzle} />
        <Contents title={title} place={place} outcomes={turn.outcomes} onPick={go} />
      </>
    );
  }
  const left = turn.outcomes.flatMap(({ completed }, at) => (completed || at === place ? [] : [at]));
  const next = left.find((at) => at > place) ?? left.at(0);
  const top = ({ outcome }: Game): VNode => (
    <Bar
      slot={puzzle}
      caption={
        left.length === 0 && outcome.completed
          ? say('set.allCompleted')
          : say('set.place', { number: place + 1, count })
      }
    >
      <div class="row set-turns">
        <ToolButton disabled={place === 0} onClick={() => go(place - 1)}>
          {say('set.previous')}
        </ToolButton>
        <ToolButton disabled={place === count - 1} onClick={() => go(place + 1)}>
          {say('set.next')}
        </ToolButton>
      </div>
    </Bar>
  );
  return (
    <Host
      key={puzzle.id}
      puzzle={puzzle}
      top={top}
      foot={(game) => (
        <>
          <Contents title={title} place={place} outcomes={turn.outcomes.with(place, game.outcome)} onPick={go} />
          {foot?.(game)}
        </>
      )}
      assignment={assignment}
      onNext={next === undefined ? undefined : () => go(next)}
      hidesSolutions
    />
  );
}

interface ContentsProps {
  readonly title: string;
  readonly place: number;
  readonly outcomes: readonly Progress[];
  readonly onPick: (place: number) => void;
}

function Contents({ title, place, outcomes, onPick }: ContentsProps): VNode {
  const done = outcomes.filter(({ completed }) => completed).length;
  return (
    <nav class="set-contents" aria-label={say('set.contents')}>
      <p>
        <b>
          <bdi>{title}</bdi>
        </b>{' '}
        {say('set.progress', { done, count: outcomes.length })}
      </p>
      <ol>
        {outcomes.map(({ completed, played }, at) => (
          <li key={at}>
            <ToolButton
              class={`button small${completed ? ' completed' : played ? ' begun' : ''}`}
              aria-current={at === place ? 'step' : undefined}
              aria-label={say('set.entry', {
                number: at + 1,
                state: completed ? 'completed' : played ? 'begun' : 'new',
              })}
              onClick={() => onPick(at)}
            >
              {at + 1}
            </ToolButton>
          </li>
        ))}
      </ol>
    </nav>
  );
}
