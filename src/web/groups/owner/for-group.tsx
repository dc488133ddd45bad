import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Puzzle } from '../../../games/registry.ts';
import { say } from '../../../language/say.ts';
import { Say } from '../../../ui/kit/say.tsx';
import { useApp } from '../../app/context.ts';
import { newNonce } from '../client.ts';
import { OWNED, type Owned, useKept } from '../secrets.ts';
import { SetTask } from './homework/set-task.tsx';
import { Opener } from './kit/dialog.tsx';
import { MakeGroup } from './manage/make-group.tsx';
import { goTo, groupHref, liveHref } from './owned.ts';

/* What the teachers' pages offer on a site that has groups. */

/** Asks which group is meant, or makes the first. */
function WithGroup({ children }: { readonly children: (owned: Owned, isNew: boolean) => ComponentChildren }): VNode {
  const all = useKept(useApp(), OWNED);
  const [chosen, choose] = useState<string>();
  const [made, setMade] = useState<string>();
  const owned = all.find(({ id }) => id === chosen) ?? all.at(-1);
  if (!owned) {
    return (
      <>
        <p>{say('owner.firstGroup')}</p>
        <MakeGroup onMade={({ id }) => setMade(id)} />
      </>
    );
  }
  return (
    <>
      <label class="field">
        <span>{say('owner.whichGroup')}</span>
        <select value={owned.id} onInput={(event) => choose(event.currentTarget.value)}>
          {all.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {owned.id === made && <p class="notice warn">{say('owner.keepLink')}</p>}
      {children(owned, owned.id === made)}
    </>
  );
}

interface HomeworkProps {
  readonly puzzles: readonly Puzzle[];
  readonly title?: string;
}

export function HomeworkButton({ puzzles, title = '' }: HomeworkProps): VNode | undefined {
  const app = useApp();
  const nonce = useMemo(newNonce, [JSON.stringify(puzzles)]);
  const [setFor, noteSet] = useState<readonly string[]>([]);
  if (!app.site.hasGroups) return undefined;
  const form = ({ id, key, name }: Owned, isNew: boolean): VNode =>
    setFor.includes(id + nonce) ? (
      <>
        <p class="notice good" role="status">
          <Say id="owner.task.isSet" values={{ group: <bdi>{name}</bdi> }} />
        </p>
        <button type="button" class="button primary" onClick={() => goTo(app, groupHref(app, id), { isNew })}>
          {say('owner.toGroup')}
        </button>
      </>
    ) : (
      <SetTask
        secret={key}
        puzzles={puzzles}
        nonce={nonce}
        title={title}
        onSet={() => noteSet([...setFor, id + nonce])}
      />
    );
  return <Opener label={say('owner.task.setAs')}>{() => <WithGroup>{form}</WithGroup>}</Opener>;
}

/** Plays the puzzles in the page's address, if it has any. */
export function LiveButton({ isMinor }: { readonly isMinor?: boolean }): VNode | undefined {
  const app = useApp();
  if (!app.site.hasGroups) return undefined;
  const link = ({ id }: Owned): VNode => (
    <a class="button primary" href={liveHref(app, id, location.hash)} onClick={app.navigation.followInPlace}>
      {say('owner.live.showCode')}
    </a>
  );
  return (
    <Opener label={say('owner.live.open')} class={isMinor ? 'button small' : 'button'}>
      {() => <WithGroup>{link}</WithGroup>}
    </Opener>
  );
}
