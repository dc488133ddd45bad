import { AsyncLocalStorage } from 'node:async_hooks';
import type { Context, Handler, MiddlewareHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { timingSafeEqual } from 'hono/utils/buffer';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { isRefusal } from '../../core/refusal.ts';
import { worded } from '../../language/say.ts';
import { type Editor, editorNamed, listEditors, USUAL_NAME } from '../../publishing/editor/account.ts';
import { signedInAs, signIn, signOut } from '../../publishing/editor/sessions.ts';
import { Layout } from '../../ui/layout/layout.tsx';
import type { RouteEnvironment, ServerContext } from '../context.ts';
import { clientAddress } from '../http/address.ts';
import { page } from '../http/html.ts';
import { isRead } from '../http/limits.ts';
import { dropSession, formTokenOf, keepSession, knownBrowserOf, markBrowser, sessionOf } from './cookies.ts';
import { readForm, textOf } from './form.ts';
import { deskHref, placeOf, redirectTo } from './frame.tsx';

const atWork = new AsyncLocalStorage<string>();

/** The context of the desk's routes, whose edits are logged under the name of the editor who is signed in. */
export function asEditor(context: ServerContext): ServerContext {
  return { ...context, actor: () => atWork.getStore() };
}

function lockedPage({ site }: ServerContext, c: Context): Promise<Response> {
  return page(
    c,
    <Layout site={site} title="The desk is locked" entry="desk">
      <div class="card stack desk-door">
        <h1>The desk is locked</h1>
        <p>It has no password yet. If this site is yours, set one on its server, with the site’s own settings:</p>
        <p>
          <code>npx reckon editor password</code>
        </p>
        <p class="muted">Then reload this page. Meanwhile the daily puzzles keep coming from the catalog.</p>
      </div>
    </Layout>,
    403,
  );
}

interface Door {
  readonly editors: readonly Editor[];
  readonly back: string;
  /** The name that was typed. */
  readonly name?: string;
  readonly problem?: string;
}

function signInPage(
  { site }: ServerContext,
  c: Context,
  status: ContentfulStatusCode,
  { editors, back, name, problem }: Door,
): Promise<Response> {
  const asksName = editors.some((editor) => editor.name !== USUAL_NAME);
  return page(
    c,
    <Layout site={site} title="Sign in" entry="desk">
      <form class="card stack desk-door" method="post" action={deskHref(site, '/sign-in')}>
        <h1>The editor’s desk</h1>
        {problem && (
          <p class="notice bad" role="alert">
            {problem}
          </p>
        )}
        <input type="hidden" name="back" value={back} />
        {/* Password managers file a password under a name, even where there is only one. */}
        <label class="field" hidden={!asksName}>
          <span>Name</span>
          <input
            name="name"
            autocomplete="username"
            autocapitalize="none"
            spellcheck={false}
            value={asksName ? name : USUAL_NAME}
            autofocus={asksName && !name}
          />
        </label>
        <label class="field">
          <span>Password</span>
          <input
            type="password"
            name="password"
            autocomplete="current-password"
            required
            autofocus={!asksName || Boolean(name)}
          />
        </label>
        <button class="button primary" type="submit">
          Sign in
        </button>
        <p class="muted">
          Forgotten it? <code>reckon editor password{asksName && ' NAME'}</code> on the server sets a new one.
        </p>
      </form>
    </Layout>,
    status,
  );
}

function refuseForgery(): never {
  throw new HTTPException(403, { message: 'That form is out of date, or is not from this desk. Reload the page.' });
}

/** A known browser has its own count of tries, so a guesser who shares its address cannot keep the editor out. */
export function signInHandler(context: ServerContext): Handler<RouteEnvironment> {
  return async (c) => {
    if (c.req.header('Sec-Fetch-Site') === 'cross-site') refuseForgery();
    const editors = await listEditors(context);
    if (editors.length === 0) return lockedPage(context, c);
    const form = await readForm(c);
    const [back, name] = [textOf(form, 'back'), textOf(form, 'name')];
    const editor = editorNamed(editors, name);
    const known = editor && (await knownBrowserOf(c, editor.password_hash));
    const source = known ?? clientAddress(c, context.trustedProxies);
    const token = await signIn(context, { editor, password: String(form.get('password')) }, source);
    if (isRefusal(token)) {
      const door = { editors, back, name, problem: worded(token.message) };
      return signInPage(context, c, token.code === 'wait' ? 429 : 401, door);
    }
    keepSession(c, context.site, token);
    if (editor) await markBrowser(c, context.site, editor.password_hash);
    return redirectTo(context, c, back);
  };
}

export function signOutHandler(context: ServerContext): Handler<RouteEnvironment> {
  return async (c) => {
    await signOut(context, sessionOf(c));
    dropSession(c, context.site);
    return redirectTo(context, c, '');
  };
}

/** Lets only an editor through, and a write only with the session's form token. */
export function editorOnly(context: ServerContext): MiddlewareHandler<RouteEnvironment> {
  return async (c, next) => {
    const isReading = isRead(c.req.method);
    const name = await signedInAs(context, sessionOf(c));
    if (name === undefined) {
      const editors = await listEditors(context);
      if (editors.length === 0) return lockedPage(context, c);
      if (isReading) return signInPage(context, c, 401, { editors, back: placeOf(c) });
      // Back on its page, the script restores what the form held.
      const back = textOf(await readForm(c).catch(() => new FormData()), 'back');
      return signInPage(context, c, 401, { editors, back, problem: 'You are signed out, so that was not done.' });
    }
    if (!isReading && !(await timingSafeEqual(textOf(await readForm(c), 'token'), formTokenOf(c)))) refuseForgery();
    return atWork.run(name, next);
  };
}
