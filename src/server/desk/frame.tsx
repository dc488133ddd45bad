import { randomUUID } from 'node:crypto';
import type { Context } from 'hono';
import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Refusal } from '../../core/refusal.ts';
import { worded } from '../../language/say.ts';
import { countCorrections } from '../../publishing/corrections/corrections.ts';
import { USUAL_NAME } from '../../publishing/editor/account.ts';
import { countDrafts } from '../../publishing/queue/entries.ts';
import { Layout } from '../../ui/layout/layout.tsx';
import type { Site } from '../../ui/layout/site.ts';
import type { ServerContext } from '../context.ts';
import { page } from '../http/html.ts';
import { isRead } from '../http/limits.ts';
import { type Flash, formTokenOf, leaveFlash, takeFlash } from './cookies.ts';
import { readForm, textOf } from './form.ts';

/** A place is an address below `/desk`: `/queue?page=2`, or the empty text for the calendar. */
const PLACE = /^(\/[\w-]+)*(\?[\w=&%+*.-]*)?$/;

const TABS = {
  Calendar: '',
  Drafts: '/drafts',
  Queue: '/queue',
  Compose: '/compose',
  Import: '/import',
  'Line-up': '/lineup',
  Embed: '/embed',
  Corrections: '/corrections',
  Walkthroughs: '/walkthroughs',
  Groups: '/groups',
  Brand: '/brand',
  Audience: '/audience',
  Settings: '/settings',
  Log: '/log',
} as const;

type Tab = keyof typeof TABS;

interface Desk {
  readonly site: Site;
  readonly formToken: string;
  /** Different each time that a page is drawn. `writeOnce` knows a repeat by it. */
  readonly drawing: string;
  /** The page answers a form, and shows what was typed in it, which is not saved. */
  readonly isEcho: boolean;
  /** The place of the page being drawn. */
  readonly here: string;
  href(place: string): string;
}

const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  return useContext(DeskContext) as Desk;
}

export function deskHref({ base }: Site, place: string): string {
  return `${base}desk${PLACE.test(place) ? place : ''}`;
}

export function placeOf(c: Context): string {
  return c.req.path.slice('/desk'.length) + new URL(c.req.url).search;
}

export function redirectTo({ site }: ServerContext, c: Context, place: string): Response {
  return c.redirect(deskHref(site, place), 303);
}

/** Ends an action: goes to `place`, or back to the form's own page, and says there how it went. */
export async function finish(
  context: ServerContext,
  c: Context,
  outcome: Refusal | string,
  place?: string,
): Promise<Response> {
  const flash: Flash =
    typeof outcome === 'string'
      ? { tone: 'good', message: outcome }
      : { tone: 'bad', message: worded(outcome.message) };
  if (flash.tone === 'good') c.set('hasWritten', true);
  leaveFlash(c, context.site, flash);
  return redirectTo(context, c, place ?? textOf(await readForm(c), 'back'));
}

interface PageOptions {
  readonly title: string;
  readonly tab: Tab;
  /** Why the form on this page was not accepted. */
  readonly refusal?: Refusal;
}

/** Answers with one of the desk's pages. */
export async function deskPage(
  context: ServerContext,
  c: Context,
  { title, tab, refusal }: PageOptions,
  content: ComponentChildren,
): Promise<Response> {
  const { site } = context;
  const desk: Desk = {
    site,
    formToken: formTokenOf(c),
    drawing: randomUUID(),
    isEcho: !isRead(c.req.method),
    here: placeOf(c),
    href: (place) => deskHref(site, place),
  };
  const flash = refusal ? { tone: 'bad', message: refusal.message } : takeFlash(c, site);
  const waiting = { Drafts: await countDrafts(context), Corrections: await countCorrections(context, 'open') };
  return page(
    c,
    <Layout site={site} title={`${title} · Desk`} entry="desk" width="wide">
      <DeskContext.Provider value={desk}>
        <div id="flash" class="desk-flash" role="status">
          {flash && <p class={`notice ${flash.tone}`}>{worded(flash.message)}</p>}
        </div>
        <div id="desk" class="desk">
          <Tabs current={tab} waiting={waiting} editor={context.actor?.()} />
          {content}
        </div>
      </DeskContext.Provider>
    </Layout>,
    refusal ? 422 : 200,
  );
}

interface TabsProps {
  readonly current: Tab;
  readonly waiting: Partial<Record<Tab, number>>;
  readonly editor?: string;
}

function Tabs({ current, waiting, editor = USUAL_NAME }: TabsProps): VNode {
  const { href } = useDesk();
  return (
    <nav class="tabs desk-tabs" aria-label="Desk">
      {(Object.keys(TABS) as Tab[]).map((tab) => (
        <a key={tab} href={href(TABS[tab])} aria-current={tab === current ? 'page' : undefined}>
          {tab} {Boolean(waiting[tab]) && <span class="badge warn">{waiting[tab]}</span>}
        </a>
      ))}
      <Form to="/sign-out">
        <button type="submit">Sign out{editor !== USUAL_NAME && ` (${editor})`}</button>
      </Form>
    </nav>
  );
}

interface FormProps {
  readonly to: string;
  readonly id?: string;
  readonly class?: string;
  /** Hidden fields. */
  readonly values?: Readonly<Record<string, string | readonly string[] | undefined>>;
  /** With the script, the page is renewed where it stands. */
  readonly inPlace?: boolean;
  /** The place that draws the `Preview` while this form is typed in. */
  readonly preview?: string;
  readonly hasFile?: boolean;
  /** It is for writing in. With the script, its tab keeps what is typed until that is saved or discarded. */
  readonly keepsText?: boolean;
  readonly children: ComponentChildren;
}

/** A form that posts to a place, with the session's token and the way back. */
export function Form({ to, values, inPlace, preview, hasFile, keepsText, children, ...attributes }: FormProps): VNode {
  const { href, formToken, drawing, isEcho, here } = useDesk();
  return (
    <form
      {...attributes}
      method="post"
      action={href(to)}
      enctype={hasFile ? 'multipart/form-data' : undefined}
      data-in-place={inPlace ? '' : undefined}
      data-preview={preview && href(preview)}
      data-keeps-text={keepsText ? (isEcho ? 'unsaved' : 'saved') : undefined}
    >
      {children}
      {Object.entries({ token: formToken, drawing, back: here, ...values }).flatMap(([name, given]) =>
        [given ?? []].flat().map((value) => <input key={`${name}=${value}`} type="hidden" name={name} value={value} />),
      )}
    </form>
  );
}
