import { createHmac, randomUUID } from 'node:crypto';
import type { Context } from 'hono';
import { deleteCookie, getCookie, getSignedCookie, setCookie, setSignedCookie } from 'hono/cookie';
import type { CookieOptions } from 'hono/utils/cookie';
import { SESSION_SECONDS } from '../../publishing/editor/sessions.ts';
import type { Site } from '../../ui/layout/site.ts';

const SESSION = 'reckon_desk';
const KNOWN_BROWSER = 'reckon_desk_browser';
const FLASH = 'reckon_desk_flash';

const KNOWN_BROWSER_SECONDS = 365 * 24 * 60 * 60;
const FLASH_SECONDS = 60;
/** Even at nine bytes for each character, a message of this length fits in a cookie. */
const FLASH_CHARACTERS = 400;

/** What the next page says about the action that led to it. */
export interface Flash {
  readonly tone: 'good' | 'bad';
  readonly message: string;
}

function optionsFor({ base, origin }: Site, maxAge?: number): CookieOptions {
  return { path: `${base}desk`, httpOnly: true, sameSite: 'Strict', secure: origin?.startsWith('https:'), maxAge };
}

export function sessionOf(c: Context): string {
  return getCookie(c, SESSION) ?? '';
}

export function keepSession(c: Context, site: Site, token: string): void {
  setCookie(c, SESSION, token, optionsFor(site, SESSION_SECONDS));
}

export function dropSession(c: Context, site: Site): void {
  deleteCookie(c, SESSION, optionsFor(site));
}

/** What every form of a session carries. Another site can neither read it nor work it out. */
export function formTokenOf(c: Context): string {
  return createHmac('sha256', sessionOf(c)).update('form').digest('base64url');
}

/** Marks a browser as one that has known the password. The mark is signed with the hash, and lapses with it. */
export function markBrowser(c: Context, site: Site, passwordHash: string): Promise<void> {
  return setSignedCookie(c, KNOWN_BROWSER, randomUUID(), passwordHash, optionsFor(site, KNOWN_BROWSER_SECONDS));
}

export async function knownBrowserOf(c: Context, passwordHash: string): Promise<string | undefined> {
  return (await getSignedCookie(c, passwordHash, KNOWN_BROWSER)) || undefined;
}

export function leaveFlash(c: Context, site: Site, { tone, message }: Flash): void {
  const shortened = [...message].slice(0, FLASH_CHARACTERS).join('');
  setCookie(c, FLASH, `${tone}:${shortened}`, optionsFor(site, FLASH_SECONDS));
}

export function takeFlash(c: Context, site: Site): Flash | undefined {
  const [, tone, message] = /^(good|bad):(.*)$/s.exec(getCookie(c, FLASH) ?? '') ?? [];
  if (!tone) return undefined;
  deleteCookie(c, FLASH, optionsFor(site));
  return { tone: tone as Flash['tone'], message };
}
