import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isRefusal, type Refusal } from '../../core/refusal.ts';
import type { Draft } from '../../game/fields.ts';
import type { Slot } from '../../games/slots.ts';
import { SLOTS, slotId } from '../../games/slots.ts';
import { slotName } from '../../language/names.ts';
import { say, worded } from '../../language/say.ts';
import { Say } from '../../ui/kit/say.tsx';
import { useApp } from '../app/context.ts';
import { LiveButton } from '../groups/owner/for-group.tsx';
import { LiveRound } from '../groups/owner/live/live-round.tsx';
import { Problem } from '../kit/problem.tsx';
import { useWork } from '../kit/use-work.ts';
import { newId } from '../platform/random-id.ts';
import { FullScreenButton } from './full-screen.tsx';
import { lessonOfDraft, linkedDrafts, linkTo } from './links.ts';
import { useRemote } from './remote.ts';
import { Slide } from './slide.tsx';
import '../../ui/puzzle/styles.ts';
import './classroom.css';

import.meta.glob('../../games/*/present/slide.css', { eager: true });

export function ClassroomPage(): VNode {
  const { site } = useApp();
  const [drafts] = useState(linkedDrafts);
  const group = new URLSearchParams(location.search).get('live');
  if (isRefusal(drafts)) return <Problem title={say('classroom.cannotOpen')} refusal={drafts} />;
  if (group && site.hasGroups) return <LiveRound group={group} drafts={drafts} />;
  return drafts.length > 0 ? <Slides drafts={drafts} /> : <Welcome />;
}

function Welcome(): VNode {
  const app = useApp();
  const [refusal, setRefusal] = useState<Refusal>();
  const draw = async (slot: Slot): Promise<void> => {
    const puzzle = await app.runJob('generate', { ...slot, seed: newId() });
    if (isRefusal(puzzle)) setRefusal(puzzle);
    else location.assign(linkTo(app, 'classroom', [puzzle]));
  };
  return (
    <div class="page">
      <h1>{say('classroom.heading')}</h1>
      <p class="lede">{say('classroom.lede')}</p>
      <h2>{say('classroom.draw')}</h2>
      <p class="row">
        {SLOTS.map((slot) => (
          <button key={slotId(slot)} type="button" class="button" onClick={() => draw(slot)}>
            {slotName(slot)}
          </button>
        ))}
      </p>
      {refusal && (
        <p class="notice warn" role="alert">
          {worded(refusal.message)}
        </p>
      )}
      <h2>{say('classroom.own')}</h2>
      <p>
        <Say
          id="classroom.ownAdvice"
          values={{
            worksheets: (words) => <a href={app.hrefOf({ page: 'worksheets' })}>{words}</a>,
            create: (words) => <a href={app.hrefOf({ page: 'create' })}>{words}</a>,
          }}
        />
      </p>
      {app.site.hasGroups && (
        <>
          <h2>{say('owner.live.heading')}</h2>
          <p>{say('owner.live.help')}</p>
          <div>
            <LiveButton />
          </div>
        </>
      )}
    </div>
  );
}

function Slides({ drafts }: { readonly drafts: readonly Draft[] }): VNode {
  // The browser keeps an entry's state through a reload.
  const [index, setIndex] = useState(() => (drafts[history.state?.slide] ? Number(history.state.slide) : 0));
  const { result, pending } = useWork(drafts[index], lessonOfDraft);
  const turn = (by: number): void => {
    if (!drafts[index + by]) return;
    history.replaceState({ slide: index + by }, '');
    setIndex(index + by);
  };
  const isDrawn = !pending && result && !isRefusal(result);
  // Where there is no slide, the remote must still be able to move on.
  useRemote(isDrawn ? undefined : turn);
  return (
    <div class="classroom">
      <header class="row">
        <h1>
          {drafts.length > 1
            ? say('classroom.position', { number: index + 1, total: drafts.length })
            : say('classroom.heading')}
        </h1>
        {drafts.length > 1 && (
          <>
            <button type="button" class="button small" aria-disabled={index === 0} onClick={() => turn(-1)}>
              {say('classroom.previous')}
            </button>
            <button
              type="button"
              class="button small"
              aria-disabled={index === drafts.length - 1}
              onClick={() => turn(1)}
            >
              {say('classroom.next')}
            </button>
          </>
        )}
        <LiveButton isMinor />
        <FullScreenButton />
      </header>
      {pending && <p class="muted">{say('classroom.settingUp')}</p>}
      {!pending &&
        result &&
        (isRefusal(result) ? (
          <p class="notice warn" role="alert">
            {worded(result.message)}
          </p>
        ) : (
          <Slide lesson={result} onTurn={turn} />
        ))}
    </div>
  );
}
