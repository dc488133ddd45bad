import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isRefusal, type Refusal } from '../../core/refusal.ts';
import { textOf } from '../../formats/link.ts';
import { type PuzzleSet, parseSetFragment } from '../../formats/set-link.ts';
import { say } from '../../language/say.ts';
import type { Game, Playable } from '../../player/game.ts';
import { type Outcome, outcomeOf } from '../../player/outcome.ts';
import { type App, useApp } from '../app/context.ts';
import { useLoaded } from '../kit/hooks.ts';
import { Problem } from '../kit/problem.tsx';
import { ToolButton } from '../kit/tool-button.tsx';
import { Bar } from './bar.tsx';
import { Host } from './host.tsx';
import { UNPUBLISHED_PREFIX } from './unpublished.ts';
import './set.css';

const NAME_DIGITS = 16;

interface NamedSet extends PuzzleSet {
  /** What its progress is kept under. It is the same under any title, and another set with the same puzzle has its own. */
  readonly name: string;
}

async function openSet(fragment: string): Promise<NamedSet | Refusal> {
  const set = await parseSetFragment(fragment);
  if (isRefusal(set)) return set;
  const digest = bytesToHex(sha256(utf8ToBytes(set.drafts.map(textOf).join('\n'))));
  return { ...set, name: `set-${digest.slice(0, NAME_DIGITS)}` };
}

function idOf({ drafts, name }: NamedSet, place: number): string {
  return `${UNPUBLISHED_PREFIX}${drafts[place].game}/${name}-${place}`;
}

interface Turn {
  readonly place: number;
  readonly puzzle: Playable | Refusal;
  /** Of every puzzle in the set, as this one was opened. */
  readonly outcomes: readonly Outcome[];
}

/** Without a place, the pupil goes on where they were. */
async function turnTo({ runJob, history, preferences }: App, set: NamedSet, asked?: number): Promise<Turn> {
  const kept = Number(preferences.read(set.name));
  const place = asked ?? (set.drafts[kept] ? kept : 0);
  preferences.write(set.name, `${place}`);
  const [composed, outcomes] = await Promise.all([
    runJob('compose', set.drafts[place]),
    Promise.all(set.drafts.map(async (_, other) => outcomeOf(await history.loadEvents(idOf(set, other))))),
  ]);
  const puzzle = isRefusal(composed) ? composed : { ...composed.puzzle, id: idOf(set, place), revision: 1 };
  return { place, puzzle, outcomes };
}

/** A teacher's set, a puzzle at a time. Nothing here leads to a solution that the pupil has not earned. */
export function SetPage(): VNode {
  const set = useLoaded(() => openSet(location.hash), []);
  if (!set) return <p class="page muted">{say('host.settingUp')}</p>;
  return isRefusal(set) ? <Problem title={say('host.cannotOpen')} refusal={set} /> : <InTurn set={set} />;
}

function InTurn({ set }: { readonly set: NamedSet }): VNode {
  const app = useApp();
  const [asked, setAsked] = useState<number>();
  const turn = useLoaded(() => turnTo(app, set, asked), [asked]);
  useEffect(() => {
    if (set.title) document.title = `${set.title} · ${app.site.name}`;
  }, [set]);
  if (!turn) return <p class="page muted">{say('host.settingUp')}</p>;
  if (isRefusal(turn)) return <Problem title={say('host.cannotOpen')} refusal={turn} />;

  const { place, puzzle } = turn;
  const count = set.drafts.length;
  const go = (to: number): void => {
    setAsked(to);
    scrollTo(0, 0);
  };
  const outcomesWith = ({ outcome }: Game): Outcome[] => turn.outcomes.with(place, outcome);
  if (isRefusal(puzzle)) {
    return (
      <>
        <Problem title={say('host.cannotOpen')} refusal={puzzle} />
        <Contents title={set.title} place={place} outcomes={turn.outcomes} onPick={go} />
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
      foot={(game) => <Contents title={set.title} place={place} outcomes={outcomesWith(game)} onPick={go} />}
      onNext={next === undefined ? undefined : () => go(next)}
      hidesSolutions
    />
  );
}

interface ContentsProps {
  readonly title: string;
  readonly place: number;
  readonly outcomes: readonly Outcome[];
  readonly onPick: (place: number) => void;
}

function Contents({ title, place, outcomes, onPick }: ContentsProps): VNode {
  const done = outcomes.filter(({ completed }) => completed).length;
  return (
    <nav class="set-contents" aria-label={say('set.contents')}>
      <p>
        <b>{title}</b> {say('set.progress', { done, count: outcomes.length })}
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
