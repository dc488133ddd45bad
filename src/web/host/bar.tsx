import type { ComponentChildren, VNode } from 'preact';
import type { Slot } from '../../games/slots.ts';
import { gameName, levelName, slotName } from '../../language/names.ts';
import { say } from '../../language/say.ts';
import type { Outcome } from '../../player/outcome.ts';
import { useApp } from '../app/context.ts';

interface Tab {
  readonly slot: Slot;
  readonly href: string;
  readonly outcome?: Outcome;
}

interface BarProps {
  readonly slot: Slot;
  /** Which puzzle this is, in a word or two. */
  readonly caption: string;
  readonly difficulty?: number;
  readonly tabs?: readonly Tab[];
  /** Stands where the tabs would, in a game of one level. */
  readonly children?: ComponentChildren;
}

export function Bar({ slot, caption, difficulty, tabs = [], children }: BarProps): VNode {
  const hasTabs = tabs.length > 1;
  return (
    <div class="host-bar">
      <h1>
        {hasTabs ? gameName(slot) : slotName(slot)} <small>{caption}</small>{' '}
        {/* Without the scale, which would push the tabs onto a second row at 320 px. */}
        {difficulty && <small>{say('rating.brief', { difficulty })}</small>}
      </h1>
      {hasTabs ? (
        <nav aria-label={say('host.levels')}>
          {tabs.map((tab) => (
            <LevelTab key={tab.href} {...tab} isCurrent={tab.slot.level === slot.level} />
          ))}
        </nav>
      ) : (
        children
      )}
    </div>
  );
}

function LevelTab({ slot, href, outcome, isCurrent }: Tab & { readonly isCurrent: boolean }): VNode {
  const { navigation } = useApp();
  const percent = Math.round((outcome?.progress ?? 0) * 100);
  return (
    <a class="host-tab" href={href} aria-current={isCurrent ? 'page' : undefined} onClick={navigation.followInPlace}>
      {levelName(slot)}
      {percent > 0 && (
        <span class="visually-hidden">
          {outcome?.completed ? say('host.tabCompleted') : say('host.tabProgress', { percent })}
        </span>
      )}
      {outcome && (
        <span class={outcome.completed ? 'host-meter completed' : 'host-meter'} style={{ '--done': `${percent}%` }} />
      )}
    </a>
  );
}
