import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isRefusal } from '../../core/refusal.ts';
import type { GameId } from '../../games/registry.ts';
import { say, worded } from '../../language/say.ts';
import { useApp } from '../app/context.ts';
import { useLoaded } from '../kit/hooks.ts';

interface IntroductionProps {
  readonly game: GameId;
  /** The player has pressed a key or made a move, and so needs the board more than the words. */
  readonly hasBegun: boolean;
  readonly children: ComponentChildren;
}

/** A first visitor's explanation. It lies over a part of the board that is still empty, and leaves when play begins. */
export function Introduction({ game, hasBegun, children }: IntroductionProps): VNode | null {
  const { preferences } = useApp();
  const preference = `introduced:${game}`;
  const [isRead, setRead] = useState(() => preferences.read(preference) !== undefined);

  function dismiss(): void {
    preferences.write(preference, 'yes');
    setRead(true);
  }

  useLayoutEffect(() => {
    if (hasBegun && !isRead) dismiss();
  });

  if (isRead || hasBegun) return null;
  return (
    <div class="play-introduction" role="note" aria-label={say('board.introduction')}>
      <div>{children}</div>
      <button type="button" class="button small" onClick={dismiss}>
        {say('board.dismiss')}
      </button>
    </div>
  );
}

/** The rules in brief, always at hand beside the board. `load` gives the list's items when it is opened. */
export function RulesInBrief({ load }: { readonly load: () => Promise<VNode> }): VNode {
  const { site } = useApp();
  const [isOpen, setOpen] = useState(false);
  const items = useLoaded(async () => isOpen && load(), [isOpen]);
  return (
    <details class="play-rules" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{say('board.rules')}</summary>
      <ul>{isRefusal(items) ? <li>{worded(items.message)}</li> : items}</ul>
      <a href={`${site.base}how-to-play`}>{say('board.fullRules')}</a>
    </details>
  );
}
