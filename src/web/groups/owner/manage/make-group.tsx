import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isRefusal, type Refusal } from '../../../../core/refusal.ts';
import { MAX_NAME_LENGTH } from '../../../../formats/groups.ts';
import { say } from '../../../../language/say.ts';
import { type App, useApp } from '../../../app/context.ts';
import { askToPersist } from '../../../storage/persistence.ts';
import { ask } from '../../client.ts';
import { join } from '../../member/store/seats.ts';
import type { Owned } from '../../secrets.ts';
import { submitting, useAction } from '../kit/use-action.tsx';
import { remember } from '../owned.ts';
import { NicknameField } from './play-too.tsx';

async function make(app: App, name: string, hasLeague: boolean, nickname?: string): Promise<Owned | Refusal> {
  const made = await ask(app, 'POST api/groups', { body: { name, hasLeague } });
  if (isRefusal(made)) return made;
  const owned = { id: made.id, name: name.trim(), key: made.key };
  remember(app, owned);
  void askToPersist(app.storage);
  // If this is refused, the group's page asks for a nickname again.
  if (nickname?.trim()) await join(app, { code: made.code, nickname });
  return owned;
}

interface MakeGroupProps {
  readonly offersLeague?: boolean;
  readonly onMade: (owned: Owned) => void;
}

export function MakeGroup({ offersLeague, onMade }: MakeGroupProps): VNode {
  const app = useApp();
  const [isLeague, setLeague] = useState(false);
  const { run, isBusy, notice } = useAction();
  return (
    <form
      class="stack"
      onSubmit={submitting(({ name, nickname }) => run(() => make(app, name, isLeague, nickname), onMade))}
    >
      <label class="field">
        <span>{say('owner.name')}</span>
        <input name="name" dir="auto" required maxLength={MAX_NAME_LENGTH} autocomplete="off" />
      </label>
      {offersLeague && (
        <fieldset class="owner-choices">
          <legend>{say('owner.make.use')}</legend>
          <label>
            <input type="radio" name="use" checked={!isLeague} onInput={() => setLeague(false)} />
            {say('owner.make.class')}
          </label>
          <label>
            <input type="radio" name="use" checked={isLeague} onInput={() => setLeague(true)} />
            {say('owner.make.league')}
          </label>
        </fieldset>
      )}
      {isLeague && <NicknameField />}
      {notice}
      <button type="submit" class="button primary" aria-disabled={isBusy}>
        {say('owner.make.button')}
      </button>
    </form>
  );
}
