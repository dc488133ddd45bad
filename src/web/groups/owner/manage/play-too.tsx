import type { VNode } from 'preact';
import { MAX_NICKNAME_LENGTH } from '../../../../formats/groups.ts';
import { say } from '../../../../language/say.ts';
import { useApp } from '../../../app/context.ts';
import { join } from '../../member/store/seats.ts';
import { submitting, useAction } from '../kit/use-action.tsx';
import type { Managed } from './managed.ts';

export function NicknameField({ isRequired }: { readonly isRequired?: boolean }): VNode {
  return (
    <label class="field">
      <span>{say('owner.league.nickname')}</span>
      <input name="nickname" dir="auto" required={isRequired} maxLength={MAX_NICKNAME_LENGTH} autocomplete="off" />
    </label>
  );
}

/** Makes the owner a member of their own league, on this device. */
export function PlayToo({ group: { code }, secret, reload }: Managed): VNode {
  const app = useApp();
  const { run, isBusy, notice } = useAction();
  return (
    <form
      class="stack"
      onSubmit={submitting(({ nickname }) => run(() => join(app, { code, nickname }, secret), reload))}
    >
      <div class="owner-fields">
        <NicknameField isRequired />
        <button type="submit" class="button" aria-disabled={isBusy}>
          {say('owner.league.play')}
        </button>
      </div>
      {notice}
    </form>
  );
}
