import { type Context, Hono } from 'hono';
import type { VNode } from 'preact';
import { isRefusal, type Refusal } from '../../core/refusal.ts';
import type { Draft } from '../../game/fields.ts';
import type { GameId } from '../../games/registry.ts';
import { WALKTHROUGH_GAMES } from '../../games/walkthroughs.ts';
import { counted } from '../../language/english.ts';
import { gameName } from '../../language/names.ts';
import { say, worded } from '../../language/say.ts';
import { editorsWalkthroughs, isWaitingStarter, startWalkthrough } from '../../publishing/walkthroughs/drafts.ts';
import { visibleWalkthroughs } from '../../publishing/walkthroughs/read.ts';
import { PREPARATION_LABELS, preparationOf, type Walkthrough } from '../../publishing/walkthroughs/walkthrough.ts';
import { approveWalkthroughs } from '../../publishing/walkthroughs/write.ts';
import { DraftFields } from '../../ui/puzzle/draft-fields.tsx';
import type { Routes, ServerContext } from '../context.ts';
import { draftFieldsOf, readForm, textOf, textsOf } from './form.ts';
import { deskPage, Form, finish, redirectTo } from './frame.tsx';
import { Heading, Link, Remarks } from './parts.tsx';

interface StatusProps {
  readonly status: Walkthrough['status'];
  readonly isVisible: boolean;
}

export function StatusBadge({ status, isVisible }: StatusProps): VNode {
  if (status === 'withdrawn') return <span class="badge bad">Taken off the site</span>;
  if (status !== 'published') return <span class="badge warn">Draft</span>;
  return isVisible ? (
    <span class="badge good">Published</span>
  ) : (
    <span class="badge">Hidden until its day is over</span>
  );
}

function StarterApproval({ starters }: { readonly starters: readonly Walkthrough[] }): VNode {
  return (
    <Form
      to="/walkthroughs/approve"
      class="notice desk-heading"
      values={{ selected: starters.map(({ slug }) => slug), version: starters.map(({ version }) => version) }}
    >
      <p>The engine drafted these and checked their sums. None is on the site until you approve it.</p>
      <button class="button primary" type="submit">
        Approve {counted(starters.length, 'starter')}
      </button>
    </Form>
  );
}

function StartForm({ draft }: { readonly draft: Draft & { readonly game: GameId } }): VNode {
  return (
    <Form to="/walkthroughs" class="card stack" values={{ game: draft.game }}>
      <h2>Start another</h2>
      <p class="muted">
        The explainer drafts the argument for any {gameName(draft)} puzzle. A published one can be chosen on its day in
        the calendar.
      </p>
      <DraftFields draft={draft} />
      <button class="button primary" type="submit">
        Draft the walkthrough
      </button>
    </Form>
  );
}

async function listPage(context: ServerContext, c: Context, typed?: Draft, refusal?: Refusal): Promise<Response> {
  const walkthroughs = await editorsWalkthroughs(context);
  const starters = walkthroughs.filter(isWaitingStarter);
  const visible = new Set((await visibleWalkthroughs(context)).map(({ slug }) => slug));
  return deskPage(
    context,
    c,
    { title: 'Walkthroughs', tab: 'Walkthroughs', refusal },
    <>
      <Heading title="Walkthroughs" />
      {starters.length > 0 && <StarterApproval starters={starters} />}
      <div class="desk-columns desk-with-aside">
        <ul class="desk-articles">
          {walkthroughs.map((walkthrough) => (
            <li key={walkthrough.slug}>
              <Link to={`/walkthroughs/${walkthrough.slug}`}>{walkthrough.title}</Link>
              <p class="muted">
                <StatusBadge status={walkthrough.status} isVisible={visible.has(walkthrough.slug)} />{' '}
                {worded(walkthrough.approach.name)} · {say(PREPARATION_LABELS[preparationOf(walkthrough)])}
              </p>
              <Remarks tone="bad" of={walkthrough.problem ? [walkthrough.problem] : []} />
            </li>
          ))}
        </ul>
        <div class="stack">
          {WALKTHROUGH_GAMES.map((game) => (
            <StartForm key={game} draft={{ ...(typed?.game === game && typed), game }} />
          ))}
        </div>
      </div>
    </>,
  );
}

export function walkthroughListRoutes(context: ServerContext): Routes {
  const routes: Routes = new Hono();
  routes.get('/walkthroughs', (c) => listPage(context, c));

  routes.post('/walkthroughs', async (c) => {
    const form = await readForm(c);
    const draft = { ...draftFieldsOf(form), game: textOf(form, 'game') };
    const slug = await startWalkthrough(context, draft);
    return isRefusal(slug) ? listPage(context, c, draft, slug) : redirectTo(context, c, `/walkthroughs/${slug}`);
  });

  return routes.post('/walkthroughs/approve', async (c) => {
    const form = await readForm(c);
    const slugs = textsOf(form, 'selected');
    const refusal = await approveWalkthroughs(context, slugs, textsOf(form, 'version'));
    return finish(context, c, refusal ?? `Published ${counted(slugs.length, 'walkthrough')}.`);
  });
}
