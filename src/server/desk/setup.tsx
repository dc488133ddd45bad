import { Hono } from 'hono';
import type { ComponentChildren, VNode } from 'preact';
import { counted } from '../../language/english.ts';
import { wasEverDone } from '../../publishing/editor/log.ts';
import { readOptions, setOption } from '../../publishing/options.ts';
import { edit } from '../../publishing/publisher.ts';
import { rememberedZone } from '../../publishing/site.ts';
import { editorsWalkthroughs, isWaitingStarter } from '../../publishing/walkthroughs/drafts.ts';
import type { Walkthrough } from '../../publishing/walkthroughs/walkthrough.ts';
import type { Routes, ServerContext } from '../context.ts';
import { readForm, textsOf } from './form.ts';
import { Form, finish } from './frame.tsx';
import { Link } from './parts.tsx';

interface Step {
  readonly id: string;
  readonly title: string;
  readonly advice: ComponentChildren;
  isDone(context: ServerContext): boolean | Promise<boolean>;
}

const STARTERS = { id: 'starters', title: 'Walkthroughs' };

const STEPS: readonly Step[] = [
  {
    id: 'address',
    title: 'Address',
    advice: (
      <>
        Set <code>RECKON_URL</code> to the public address, for the feed, link previews and secure cookies.
      </>
    ),
    isDone: ({ lacksAddress }) => !lacksAddress,
  },
  {
    id: 'zone',
    title: 'Time zone',
    advice: (
      <>
        New puzzles come at midnight UTC. Run <code>reckon timezone Europe/Rome</code>, with your own zone.
      </>
    ),
    isDone: async ({ db }) => (await rememberedZone(db)) !== undefined,
  },
  {
    id: 'contact',
    title: 'Contact',
    advice: (
      <>
        Set <code>RECKON_CONTACT</code> to an email or web address, for the foot of every page.
      </>
    ),
    isDone: ({ site }) => site.contact !== undefined,
  },
  {
    id: 'brand',
    title: 'Brand',
    advice: <Link to="/brand">Give the site your name, logo and colors.</Link>,
    isDone: ({ site }) => site.brand !== undefined,
  },
  {
    id: 'lineup',
    title: 'Line-up',
    advice: <Link to="/lineup">Choose which puzzles each day has.</Link>,
    isDone: (context) => wasEverDone(context, 'lineup'),
  },
  {
    id: 'backups',
    title: 'Backups',
    advice: (
      <>
        None has been made. Run <code>reckon backup FILE</code> every day.
      </>
    ),
    isDone: (context) => wasEverDone(context, 'backup'),
  },
];

interface Remaining {
  readonly starters: readonly Walkthrough[];
  readonly steps: readonly Step[];
}

/** What a site still lacks, but for what an editor has put aside. */
export async function setupOf(context: ServerContext): Promise<Remaining> {
  const { dismissed } = context.site.options.setup;
  const steps: Step[] = [];
  for (const step of STEPS) if (!dismissed.includes(step.id) && !(await step.isDone(context))) steps.push(step);
  const walkthroughs = dismissed.includes(STARTERS.id) ? [] : await editorsWalkthroughs(context);
  return { steps, starters: walkthroughs.filter(isWaitingStarter) };
}

function Skip({ id, title }: Pick<Step, 'id' | 'title'>): VNode {
  return (
    <Form to="/setup/dismiss" values={{ step: id }}>
      <button class="button small" type="submit" aria-label={`Skip: ${title}`}>
        Skip
      </button>
    </Form>
  );
}

function StarterOffer({ starters }: Pick<Remaining, 'starters'>): VNode {
  const values = { selected: starters.map(({ slug }) => slug), version: starters.map(({ version }) => version) };
  return (
    <li class="desk-heading">
      <p>
        <b>{STARTERS.title}.</b> The engine has drafted {counted(starters.length, 'starter')} and checked the sums.{' '}
        <Link to="/walkthroughs">Read them first</Link>, or publish them as they are.
      </p>
      <div class="row">
        <Form to="/walkthroughs/approve" values={values}>
          <button class="button small primary" type="submit" data-busy="Checking…">
            Publish {counted(starters.length, 'walkthrough')}
          </button>
        </Form>
        <Skip {...STARTERS} />
      </div>
    </li>
  );
}

export function Setup({ starters, steps }: Remaining): VNode | null {
  if (starters.length + steps.length === 0) return null;
  return (
    <section class="card stack desk-setup" aria-labelledby="setup-title">
      <header class="desk-heading">
        <h2 id="setup-title">Left to set up</h2>
        <Form to="/setup/dismiss" values={{ step: [STARTERS, ...STEPS].map(({ id }) => id) }}>
          <button class="button small" type="submit">
            Hide this list
          </button>
        </Form>
      </header>
      <ul>
        {starters.length > 0 && <StarterOffer starters={starters} />}
        {steps.map(({ id, title, advice }) => (
          <li key={id} class="desk-heading">
            <p>
              <b>{title}.</b> {advice}
            </p>
            <Skip id={id} title={title} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function setupRoutes(context: ServerContext): Routes {
  const routes: Routes = new Hono();
  return routes.post('/setup/dismiss', async (c) => {
    const asked = textsOf(await readForm(c), 'step');
    const chosen = [STARTERS, ...STEPS].filter(({ id }) => asked.includes(id));
    const summary =
      chosen.length === 1 ? `Skipped the step “${chosen[0].title}”` : 'Hid the list of what is left to set up';
    await edit(context, async (editing) => {
      const dismissed = new Set([...(await readOptions(editing)).setup.dismissed, ...chosen.map(({ id }) => id)]);
      await setOption(editing, 'setup', { dismissed: [...dismissed] }, { summary });
    });
    return finish(context, c, `${summary}.`);
  });
}
