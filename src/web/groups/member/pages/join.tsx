import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { message } from '../../../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../../../core/refusal.ts';
import { parseGroupCode } from '../../../../formats/group-code.ts';
import { say, worded } from '../../../../language/say.ts';
import { linkTo, Say } from '../../../../ui/kit/say.tsx';
import { type App, useApp } from '../../../app/context.ts';
import { countUp } from '../../../platform/observable.ts';
import { refuseGroup } from '../../refusals.ts';
import type { Seat } from '../../secrets.ts';
import { senderOf } from '../sending/sender.ts';
import { join, useSeats } from '../store/seats.ts';
import { groupHref, PageLink, SignOut } from './parts.tsx';

/** In the place of this page, so that Back does not lead to a form with a used code. */
function enter(app: App, seat: Seat): void {
  history.replaceState(null, '', groupHref(app, seat));
  countUp(app.navigation.visits);
}

export function JoinPage(): VNode {
  const app = useApp();
  senderOf(app);
  const seats = useSeats(app);
  const present = seats.filter(({ isEnded }) => !isEnded);
  const linked = parseGroupCode(location.hash)?.code;
  const [isSamePerson, setSamePerson] = useState(false);
  // The seat that the form itself makes must not bring the question back.
  const [earlier] = useState(present.map(({ token }) => token));
  const goOn = (): void => {
    const seat = linked && present.find(({ code }) => code === linked);
    if (seat) enter(app, seat);
    else setSamePerson(true);
  };
  return (
    <div class="page member-join">
      <h1>{say('title.join')}</h1>
      {!isSamePerson && present.some(({ token }) => earlier.includes(token)) ? (
        <>
          <p>{say('join.whoIsThis')}</p>
          <SeatList seats={present} />
          <div class="row">
            <button type="button" class="button primary" onClick={goOn}>
              {say('join.itIsMe')}
            </button>
            <SignOut seats={seats} label={say('join.somebodyElse')} />
          </div>
        </>
      ) : (
        <JoinForm linked={linked} seats={present} />
      )}
      <p class="muted member-small">
        <Say id="join.makeOne" values={{ link: linkTo(app.hrefOf({ page: 'groups' })) }} />
      </p>
    </div>
  );
}

function SeatList({ seats }: { readonly seats: readonly Seat[] }): VNode {
  const app = useApp();
  return (
    <ul class="member-list">
      {seats.map((seat) => (
        <li key={seat.token}>
          <PageLink href={groupHref(app, seat)}>
            <span>
              <b>
                <bdi>{seat.nickname}</bdi>
              </b>
              <small class="muted">
                <bdi>{seat.groupName}</bdi>
              </small>
            </span>
            <span class="button small">{say('member.open')}</span>
          </PageLink>
        </li>
      ))}
    </ul>
  );
}

function JoinForm({ linked, seats }: { readonly linked?: string; readonly seats: readonly Seat[] }): VNode {
  const app = useApp();
  const [typed, setTyped] = useState(linked ?? '');
  const [nickname, setNickname] = useState(seats[0]?.nickname ?? '');
  const [last, setLast] = useState<{ isBusy?: boolean; refusal?: Refusal }>({});
  const parsed = parseGroupCode(typed);
  const isPass = parsed?.kind === 'pass';

  const attempt = async (): Promise<Seat | Refusal> => {
    if (!parsed) return refuse('unknown-code', message('join.notACode'));
    const { code } = parsed;
    if (!isPass && !nickname.trim()) return refuseGroup('bad-nickname');
    const own = seats.find((seat) => seat.code === code && seat.nickname === nickname.trim());
    return own ?? join(app, isPass ? { code } : { code, nickname });
  };
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (last.isBusy) return;
    setLast({ isBusy: true });
    const seat = await attempt();
    if (isRefusal(seat)) setLast({ refusal: seat });
    else enter(app, seat);
  };

  const fault = last.refusal?.code;
  const mayBeIn = seats.length > 0 && (fault === 'nickname-taken' || fault === 'door-closed');
  return (
    <form class="stack" onSubmit={submit}>
      <label class="field">
        <span>{say('join.code')}</span>
        <input
          class="member-code"
          dir="ltr"
          value={typed}
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck={false}
          aria-invalid={fault === 'unknown-code'}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      {isPass ? (
        <p>{say('join.passAbout')}</p>
      ) : (
        <div class="field">
          <label for="nickname">{say('join.nickname')}</label>
          <input
            id="nickname"
            dir="auto"
            value={nickname}
            autocomplete="off"
            autocorrect="off"
            spellcheck={false}
            aria-describedby="nickname-about"
            aria-invalid={fault === 'bad-nickname' || fault === 'nickname-taken'}
            onInput={(event) => setNickname(event.currentTarget.value)}
          />
          <small id="nickname-about" class="muted">
            {say('join.nicknameAbout')}
          </small>
        </div>
      )}
      {last.refusal && (
        <p class="notice warn" role="alert">
          {worded(last.refusal.message)}{' '}
          {mayBeIn ? say('join.mayBeIn') : fault === 'nickname-taken' && say('join.ifItIsYou')}
        </p>
      )}
      {mayBeIn && <SeatList seats={seats} />}
      <button type="submit" class="button primary" aria-busy={last.isBusy}>
        {say('join.join')}
      </button>
      <p class="muted member-small">{say('join.whatIsKept')}</p>
    </form>
  );
}
