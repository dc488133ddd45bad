import type { Context, Handler, MiddlewareHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { timingSafeEqual } from 'hono/utils/buffer';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { isRefusal } from '../../core/refusal.ts';
import { worded } from '../../language/say.ts';
import { passwordHash } from '../../publishing/editor/account.ts';
import { isSignedIn, signIn, signOut } from '../../publishing/editor/sessions.ts';
import { Layout } from '../../ui/layout/layout.tsx';
import type { RouteEnvironment, ServerContext } from '../context.ts';
import { clientAddress } from '../http/address.ts';
import { page } from '../http/html.ts';
import { isRead } from '../http/limits.ts';
import { dropSession, formTokenOf, keepSession, knownBrowserOf, markBrowser, sessionOf } from './cookies.ts';
import { readForm, textOf } from './form.ts';
import { deskHref, placeOf, redirectTo } from './frame.tsx';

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

function signInPage(
  { site }: ServerContext,
  c: Context,
  back: string,
  status: ContentfulStatusCode,
  problem?: string,
): Promise<Response> {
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
        {/* Password managers file a password under a name. */}
        <input hidden autocomplete="username" value="editor" />
        <label class="field">
          <span>Password</span>
          <input type="password" name="password" autocomplete="current-password" required autofocus />
        </label>
        <button class="button primary" type="submit">
          Sign in
        </button>
        <p class="muted">
          Forgotten it? <code>reckon editor password</code> on the server sets a new one.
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
    const hash = await passwordHash(context);
    if (!hash) return lockedPage(context, c);
    const form = await readForm(c);
    const back = textOf(form, 'back');
    const source = (await knownBrowserOf(c, hash)) ?? clientAddress(c, context.trustedProxies);
    const token = await signIn(context, String(form.get('password')), source);
    if (isRefusal(token)) return signInPage(context, c, back, token.code === 'wait' ? 429 : 401, worded(token.message));
    keepSession(c, context.site, token);
    await markBrowser(c, context.site, hash);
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

/** Lets only the editor through, and a write only with the session's form token. */
export function editorOnly(context: ServerContext): MiddlewareHandler<RouteEnvironment> {
  return async (c, next) => {
    const isReading = isRead(c.req.method);
    if (!(await isSignedIn(context, sessionOf(c)))) {
      if (!(await passwordHash(context))) return lockedPage(context, c);
      if (isReading) return signInPage(context, c, placeOf(c), 401);
      // Back on its page, the script restores what the form held.
      const back = textOf(await readForm(c).catch(() => new FormData()), 'back');
      return signInPage(context, c, back, 401, 'You are signed out, so that was not done.');
    }
    if (!isReading && !(await timingSafeEqual(textOf(await readForm(c), 'token'), formTokenOf(c)))) refuseForgery();
    return next();
  };
}
