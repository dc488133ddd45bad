import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isRefusal } from '../../core/refusal.ts';
import { say } from '../../language/say.ts';
import type { Game, Playable } from '../../player/game.ts';
import { useApp } from '../app/context.ts';
import { useLoaded } from '../kit/hooks.ts';
import { Problem } from '../kit/problem.tsx';
import { Bar } from './bar.tsx';
import { Host } from './host.tsx';
import { openLink } from './open-link.ts';
import { useRestart } from './restart.tsx';
import { begin } from './unpublished.ts';

/** The puzzle, or the teacher's set, that the address carries in its fragment. */
export function SharedPage(): VNode | undefined {
  return /^#set\d+\./.test(location.hash) ? <LoadedSet /> : <OnePuzzle />;
}

function LoadedSet(): VNode | undefined {
  const loaded = useLoaded(() => import('./set.tsx'), []);
  if (isRefusal(loaded)) return <Problem title={say('host.cannotOpen')} refusal={loaded} />;
  return loaded && <loaded.SetPage />;
}

function OnePuzzle(): VNode {
  const app = useApp();
  const linked = useLoaded(() => openLink(app, location.hash), []);
  const [restarted, setRestarted] = useState<Playable>();
  const again = useRestart(say('host.startAgain'), async () => setRestarted(await begin(app, linked as Playable)));
  if (!linked) return <p class="page muted">{say('host.settingUp')}</p>;
  if (isRefusal(linked)) return <Problem title={say('host.cannotOpen')} refusal={linked} />;
  const foot = (game: Game): VNode => (
    <>
      {again.button(game)}
      {again.question(game)}
      <a href={app.hrefOf({ page: 'create' }) + location.hash}>{say('set.edit')}</a>
      <a href={app.hrefOf({ page: 'create' })}>{say('host.createOwn')}</a>
    </>
  );
  return (
    <Host puzzle={restarted ?? linked} top={() => <Bar slot={linked} caption={say('host.shared')} />} foot={foot} />
  );
}
