import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { parseFragment } from '../../formats/link.ts';
import { runJob } from '../../jobs/browser.ts';
import { isRefusal, type Refusal } from '../../math/refusal.ts';
import type { Playable } from '../../player/game.ts';
import { useLoaded } from '../hooks.ts';
import { Problem } from '../problem.tsx';
import { hrefOf } from '../site.ts';
import { ToolButton } from '../tool-button.tsx';
import { Bar } from './bar.tsx';
import { Host } from './host.tsx';
import { begin, resume } from './unpublished.ts';

async function linkedPuzzle(): Promise<Playable | Refusal> {
  const draft = parseFragment(location.hash);
  if (isRefusal(draft)) return draft;
  const composed = await runJob('compose', draft);
  return isRefusal(composed) ? composed : resume(composed.puzzle);
}

/** The puzzle that the address carries in its fragment. */
export function SharedPage(): VNode {
  const linked = useLoaded(linkedPuzzle, []);
  const [restarted, setRestarted] = useState<Playable>();
  if (!linked) return <p class="page muted">Setting up the puzzle…</p>;
  if (isRefusal(linked)) return <Problem title="This puzzle cannot be opened" refusal={linked} />;
  const foot = (): VNode => (
    <>
      <ToolButton onClick={async () => setRestarted(await begin(linked))}>Start again</ToolButton>
      <a href={hrefOf({ page: 'create' })}>Create your own</a>
    </>
  );
  return <Host puzzle={restarted ?? linked} top={() => <Bar slot={linked} caption="Shared puzzle" />} foot={foot} />;
}
