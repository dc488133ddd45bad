import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NICKNAME_LENGTH, MAX_PASS_DAYS, type Member } from '../../../../formats/groups.ts';
import { say } from '../../../../language/say.ts';
import { Say } from '../../../../ui/kit/say.tsx';
import { useApp } from '../../../app/context.ts';
import { Share } from '../../../kit/share.tsx';
import { ask } from '../../client.ts';
import { Confirmed, Dialog } from '../kit/dialog.tsx';
import { Invitation, joinLink } from '../kit/invitation.tsx';
import { submitting, useAction } from '../kit/use-action.tsx';
import type { Managed } from './managed.ts';

export function Members(managed: Managed): VNode {
  const { members } = managed.group;
  const [chosen, choose] = useState<string>();
  const member = members.find(({ id }) => id === chosen);
  const close = (): void => choose(undefined);
  return (
    <section class="stack">
      <h2>{say('owner.members.count', { count: members.length })}</h2>
      <p class="muted">{members.length > 0 ? say('owner.members.help') : say('owner.members.none')}</p>
      <ul class="owner-members row">
        {members.map(({ id, nickname }) => (
          <li key={id}>
            <button type="button" class="button small" onClick={() => choose(id)}>
              <bdi>{nickname}</bdi>
            </button>
          </li>
        ))}
      </ul>
      {member && (
        <Dialog title={<bdi>{member.nickname}</bdi>} onClose={close}>
          <Rename {...managed} member={member} onDone={close} />
          <Pass secret={managed.secret} member={member} />
          <Remove {...managed} member={member} />
        </Dialog>
      )}
    </section>
  );
}

interface MemberProps extends Managed {
  readonly member: Member;
}

function Rename({ member, secret, reload, onDone }: MemberProps & { readonly onDone: () => void }): VNode {
  const app = useApp();
  const { run, isBusy, notice } = useAction();
  const rename = (nickname: string): Promise<void> =>
    run(
      () => ask(app, 'PATCH api/groups/members/:member', { secret, member: member.id, body: { nickname } }),
      () => {
        reload();
        onDone();
      },
    );
  return (
    <form class="stack" onSubmit={submitting(({ nickname }) => rename(nickname))}>
      <div class="owner-fields">
        <label class="field">
          <span>{say('owner.members.nickname')}</span>
          <input
            name="nickname"
            dir="auto"
            required
            maxLength={MAX_NICKNAME_LENGTH}
            autocomplete="off"
            defaultValue={member.nickname}
          />
        </label>
        <button type="submit" class="button" aria-disabled={isBusy}>
          {say('owner.rename')}
        </button>
      </div>
      {notice}
    </form>
  );
}

function Pass({ secret, member }: Pick<MemberProps, 'secret' | 'member'>): VNode {
  const app = useApp();
  const [code, setCode] = useState<string>();
  const { run, isBusy, notice } = useAction();
  const make = (signsOut: boolean): Promise<void> =>
    run(
      () => ask(app, 'POST api/groups/members/:member/pass', { secret, member: member.id, body: { signsOut } }),
      (pass) => setCode(pass.code),
    );
  return (
    <form class="stack owner-part" onSubmit={submitting(({ signsOut }) => make(!!signsOut))}>
      <h3>{say('owner.pass.heading')}</h3>
      <p class="muted">{say('owner.pass.help', { days: MAX_PASS_DAYS })}</p>
      <div aria-live="polite">
        {code ? (
          <Invitation code={code}>
            <Share text={joinLink(app, code)} copyLabel={say('create.copyLink')} isMinor />
          </Invitation>
        ) : (
          <div class="stack owner-choices">
            <label>
              <input type="checkbox" name="signsOut" />
              {say('owner.pass.signOut')}
            </label>
            <button type="submit" class="button" aria-disabled={isBusy}>
              {say('owner.pass.make')}
            </button>
          </div>
        )}
      </div>
      {notice}
    </form>
  );
}

function Remove({ member, secret, reload }: MemberProps): VNode {
  const app = useApp();
  return (
    <div class="owner-part">
      <Confirmed
        isDanger
        label={say('owner.members.remove')}
        yes={say('owner.members.removeYes')}
        work={() => ask(app, 'DELETE api/groups/members/:member', { secret, member: member.id })}
        onDone={reload}
      >
        <p>
          <Say id="owner.members.removeHelp" values={{ nickname: <bdi>{member.nickname}</bdi> }} />
        </p>
      </Confirmed>
    </div>
  );
}
