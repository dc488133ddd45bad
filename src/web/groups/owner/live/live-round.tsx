import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { OwnerLive } from '../../../../formats/groups.ts';
import type { Draft } from '../../../../game/fields.ts';
import { say } from '../../../../language/say.ts';
import { Say } from '../../../../ui/kit/say.tsx';
import { useApp } from '../../../app/context.ts';
import { Problem } from '../../../kit/problem.tsx';
import { Fitted } from '../../../teacher/fitted.tsx';
import { FullScreenButton } from '../../../teacher/full-screen.tsx';
import { ask } from '../../client.ts';
import { isPassing } from '../../refusals.ts';
import { OWNED, type Owned, useKept } from '../../secrets.ts';
import { useLive } from '../../use-live.ts';
import { Code, Invitation, JoinAddress } from '../kit/invitation.tsx';
import { useAction } from '../kit/use-action.tsx';
import { goTo, groupHref, notOwned } from '../owned.ts';
import { RoundControls, Starter } from './controls.tsx';
import { Round } from './round.tsx';
import './live.css';

interface LiveRoundProps {
  readonly group: string;
  /** The teacher's own puzzles, if there are any. */
  readonly drafts: readonly Draft[];
}

/** The projector's side of a live round. All that it shows is the server's, so a reload loses nothing. */
export function LiveRound({ group, drafts }: LiveRoundProps): VNode {
  const owned = useKept(useApp(), OWNED).find(({ id }) => id === group);
  return owned ? (
    <Room owned={owned} drafts={drafts} />
  ) : (
    <Problem title={say('owner.live.heading')} refusal={notOwned()} />
  );
}

function Room({ owned, drafts }: { readonly owned: Owned; readonly drafts: readonly Draft[] }): VNode {
  const app = useApp();
  const secret = owned.key;
  // A browser may take a window for hidden while a class is looking at it.
  const { state, refusal, clockOffset } = useLive('GET api/groups/live', secret, { evenIfHidden: true });
  const round = state?.round;
  const stage = `${round?.task.id} ${round?.task.isRevealed}`;
  // The stage at which the teacher asked for the code. The next one takes the screen back.
  const [codeDuring, showCodeDuring] = useState<string>();
  const { run, notice } = useAction();
  if (refusal && !isPassing(refusal)) return <Problem title={say('owner.live.heading')} refusal={refusal} />;

  const shown = round && stage !== codeDuring ? round : undefined;
  const finish = (): Promise<void> =>
    run(
      () => ask(app, 'DELETE api/groups/round', { secret }),
      () => goTo(app, groupHref(app, owned.id)),
    );
  return (
    <div class="classroom live">
      <header class="row">
        <h1>
          <bdi>{owned.name}</bdi>
        </h1>
        <span role="status">{refusal && <span class="badge warn">{say('owner.live.reconnecting')}</span>}</span>
        {state && shown && !state.isClosed && (
          <p class="live-join">
            <Say id="owner.live.join" values={{ address: <JoinAddress />, code: <Code code={state.code} /> }} />
          </p>
        )}
        {round && (
          <button type="button" class="button small" onClick={() => showCodeDuring(shown && stage)}>
            {shown ? say('owner.live.showCode') : say('owner.live.showPuzzle')}
          </button>
        )}
        <FullScreenButton />
        <button type="button" class="button small" onClick={finish}>
          {say('owner.live.finish')}
        </button>
      </header>
      {notice}
      {state && (
        <div
          class={`slide slide-stepless ${!shown ? 'live-lobby' : shown.ideas ? 'live-revealed' : ''}`}
          data-game={shown?.task.puzzles[0].game}
        >
          {shown ? (
            <Round key={shown.task.id} round={shown} members={state.members} clockOffset={clockOffset} />
          ) : (
            <Lobby state={state} secret={secret} />
          )}
          {round && !round.task.isRevealed ? (
            <RoundControls key={round.task.id} secret={secret} task={round.task} clockOffset={clockOffset} />
          ) : (
            <Starter key={round?.task.id} secret={secret} drafts={drafts} isFirst={!round} />
          )}
        </div>
      )}
    </div>
  );
}

function Lobby({ state, secret }: { readonly state: OwnerLive; readonly secret: string }): VNode {
  const app = useApp();
  const { code, isClosed, members } = state;
  const { run, notice } = useAction();
  const toggle = () => ask(app, 'PATCH api/groups', { secret, body: { isClosed: !isClosed } });
  return (
    <>
      <div class="slide-puzzle">
        <Invitation code={code}>
          {isClosed && <p class="notice warn">{say('owner.door.isClosed')}</p>}
          <button type="button" class="button small" onClick={() => run(toggle)}>
            {isClosed ? say('owner.door.open') : say('owner.door.close')}
          </button>
          {notice}
        </Invitation>
      </div>
      <div class="slide-revealed slide-solutions">
        <Fitted label={say('owner.live.members')} class="live-members" fitsHeight>
          <h2 aria-live="polite">{say('owner.members.count', { count: members.length })}</h2>
          <ul>
            {members.map(({ id, nickname }) => (
              <li key={id}>
                <bdi>{nickname}</bdi>
              </li>
            ))}
          </ul>
        </Fitted>
      </div>
    </>
  );
}
