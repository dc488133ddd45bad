import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { currentLanguage } from '../../language/current.ts';
import type { Site } from '../../ui/layout/site.ts';
import { cached, type Routes } from '../context.ts';
import { WEB_FOLDER } from '../web-folder.ts';

/** As much of an entry in Vite's manifest as is needed. */
interface Chunk {
  readonly file: string;
  readonly name?: string;
  readonly isEntry?: boolean;
  readonly imports?: readonly string[];
  readonly css?: readonly string[];
}

type Assets = ReturnType<Site['assetsOf']>;

/** Reads the build's manifest, and returns the look-up of an entry's hashed files. */
export function builtAssets(): Site['assetsOf'] {
  const manifest: Record<string, Chunk> = JSON.parse(readFileSync(join(WEB_FOLDER, 'entries.json'), 'utf8'));
  function lookUp(name: string, code: string): Assets {
    // The manifest names the English one of a script that has words.
    const scriptOf = ({ file }: Chunk): string => file.replace(/\.en\.js$/, `.${code}.js`);
    const entry = Object.values(manifest).find((chunk) => chunk.isEntry && chunk.name === name);
    if (!entry) throw new RangeError(`The build has no entry called ${name}`);
    const reached = new Set([entry]);
    for (const chunk of reached) for (const key of chunk.imports ?? []) reached.add(manifest[key]);
    const imported = [...reached].slice(1);
    return {
      script: scriptOf(entry),
      styles: [...new Set([...imported, entry].flatMap((chunk) => chunk.css ?? []))],
      preloads: imported.map(scriptOf),
    };
  }
  const known = new Map<string, Assets>();
  return (name, { code } = currentLanguage()) => {
    const assets = known.get(`${name} ${code}`) ?? lookUp(name, code);
    known.set(`${name} ${code}`, assets);
    return assets;
  };
}

export function assetRoutes(): Routes {
  const routes: Routes = new Hono();
  const files = serveStatic({ root: WEB_FOLDER });
  return routes.get('/assets/*', cached, files).get('/:file{[^/]+\\.[a-z0-9]+}', cached, files);
}
