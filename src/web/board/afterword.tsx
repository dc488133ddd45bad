import type { VNode } from 'preact';
import { isRefusal, type Refusal } from '../../core/refusal.ts';
import { say, worded } from '../../language/say.ts';
import { useLoaded } from '../kit/hooks.ts';

interface AfterwordProps {
  readonly title: string;
  /** Called once. It may load code and run a job, since nobody needs it before the game is over. */
  readonly load: () => Promise<VNode | Refusal>;
}

/** What a game has to say once it is over. */
export function Afterword({ title, load }: AfterwordProps): VNode {
  const content = useLoaded(load, []) ?? <p class="muted">{say('board.working')}</p>;
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      {isRefusal(content) ? <p class="notice warn">{worded(content.message)}</p> : content}
    </section>
  );
}
