import { Hono, type MiddlewareHandler } from 'hono';
import { getPathNoStrict } from 'hono/utils/url';
import { inLanguage } from '../../language/in-language.ts';
import { ENGLISH, languageOf } from '../../language/languages.ts';
import { allEditions, type Edition } from '../../ui/layout/editions.ts';
import type { Site } from '../../ui/layout/site.ts';
import type { RouteEnvironment, Routes } from '../context.ts';

/** What is the same for every language, and has its one address at the root. It speaks English. */
export const LANGUAGELESS = /^\/(api|desk|assets|brand)(\/|$)/;

/** Routes that are written without the edition's prefix. */
export function routesBelow({ prefix }: Edition): Routes {
  return new Hono({ getPath: (request) => getPathNoStrict(request).slice(prefix.length) || '/' });
}

export function speak({ language }: Edition): MiddlewareHandler<RouteEnvironment> {
  return (c, next) => inLanguage(LANGUAGELESS.test(c.req.path) ? ENGLISH : language, next);
}

/** The path's first part if that is a language's code, and the rest. */
function splitPath(path: string): { readonly code?: string; readonly rest: string } {
  const [, code, rest = '/'] = /^\/([^/]+)(\/.*)?$/.exec(path) ?? [];
  return languageOf(code) && !LANGUAGELESS.test(rest) ? { code, rest } : { rest: path };
}

/** Finds the routes for a path. An edition's are made when it is first asked for. */
export function byEdition(site: Site, routesOf: (edition: Edition) => Routes): (path: string) => Routes {
  const editions = allEditions(site);
  const made = new Map<Edition, Routes>();
  const bare = editions.find(({ prefix }) => prefix === '') as Edition;
  return (path) => {
    const { code } = splitPath(path);
    const edition = editions.find(({ prefix }) => prefix === `${code}/`) ?? bare;
    if (!made.has(edition)) made.set(edition, routesOf(edition));
    return made.get(edition) as Routes;
  };
}

/** A link in a language that the site does not offer, or no longer does, leads to the same page in its own. */
export function leaveOtherLanguages({ root }: Site): MiddlewareHandler<RouteEnvironment> {
  return async (c, next) => {
    const { pathname, search } = new URL(c.req.url);
    const { code, rest } = splitPath(pathname);
    // With two slashes, it would name another host.
    return code ? c.redirect(root + rest.replace(/^\/+/, '') + search, 307) : next();
  };
}
