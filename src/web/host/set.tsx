import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { VNode } from 'preact';
import { isRefusal, type Refusal } from '../../core/refusal.ts';
import { textOf } from '../../formats/link.ts';
import { parseSetFragment } from '../../formats/set-link.ts';
import { say } from '../../language/say.ts';
import { outcomeOf } from '../../player/outcome.ts';
import { type App, useApp } from '../app/context.ts';
import { useLoaded } from '../kit/hooks.ts';
import { Problem } from '../kit/problem.tsx';
import { InTurn, type Sequence } from './in-turn.tsx';
import { UNPUBLISHED_PREFIX } from './unpublished.ts';

const NAME_DIGITS = 16;

async function openSet({ runJob, history }: App, fragment: string): Promise<Sequence | Refusal> {
  const set = await parseSetFragment(fragment);
  if (isRefusal(set)) return set;
  const { title, drafts } = set;
  // Progress is the same under any title, and another set with the same puzzle has its own.
  const digest = bytesToHex(sha256(utf8ToBytes(drafts.map(textOf).join('\n'))));
  const name = `set-${digest.slice(0, NAME_DIGITS)}`;
  const ids = drafts.map(({ game }, place) => `${UNPUBLISHED_PREFIX}${game}/${name}-${place}`);
  return {
    title,
    name,
    count: drafts.length,
    async open(place) {
      const composed = await runJob('compose', drafts[place]);
      return isRefusal(composed) ? composed : { ...composed.puzzle, id: ids[place], revision: 1 };
    },
    loadProgress: () => Promise.all(ids.map(async (id) => outcomeOf(await history.loadEvents(id)))),
  };
}

/** The teacher's set that the address carries. */
export function SetPage(): VNode {
  const app = useApp();
  const set = useLoaded(() => openSet(app, location.hash), []);
  if (!set) return <p class="page muted">{say('host.settingUp')}</p>;
  return isRefusal(set) ? <Problem title={say('host.cannotOpen')} refusal={set} /> : <InTurn sequence={set} />;
}
