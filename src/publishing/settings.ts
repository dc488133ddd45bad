import { RefusalError, refuse } from '../core/refusal.ts';
import { USUAL_SITE_NAME } from '../formats/brand.ts';
import { isPostgresUrl } from '../store/open.ts';
import { zoneNamed } from './site.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

/** What every command that opens the database needs. */
export interface StoreSettings {
  readonly database: string;
  /** Without one, the site's own is used. */
  readonly timeZone?: string;
}

/** An empty setting counts as none. */
export function setting(environment: Environment, name: string): string | undefined {
  return environment[name]?.trim() || undefined;
}

export function badSetting(message: string): never {
  throw new RefusalError(refuse('setting', message));
}

/** A brand's name goes before it. */
export function readSiteName(environment: Environment): string {
  return setting(environment, 'RECKON_SITE_NAME') ?? USUAL_SITE_NAME;
}

export function readStoreSettings(environment: Environment): StoreSettings {
  const database = setting(environment, 'RECKON_DATABASE') ?? 'data/reckon.db';
  // The value may hold a password, so these messages leave it out.
  if (isPostgresUrl(database) ? !URL.canParse(database.replace('@/', '@host/')) : /^[\w+]+:\/\//.test(database)) {
    badSetting('RECKON_DATABASE must be a file path or a URL such as postgres://user:password@host:5432/database');
  }
  const timeZone = setting(environment, 'RECKON_TIMEZONE');
  if (timeZone !== undefined && !zoneNamed(timeZone)) {
    badSetting(`RECKON_TIMEZONE must be a time zone such as Europe/Rome, not “${timeZone}”`);
  }
  return { database, timeZone };
}
