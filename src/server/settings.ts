import { BlockList, isIP } from 'node:net';
import { DEFAULT_OPTIONS, type SiteOptions } from '../formats/options.ts';
import { badSetting, type Environment, readSiteName, setting } from '../publishing/settings.ts';
import type { Site } from '../ui/layout/site.ts';
import { branded } from './brand/site.ts';
import { builtAssets } from './http/assets.ts';

const MAX_CATALOG_DAYS = 3_650;
const MAX_SYNC_MEGABYTES = 10_000_000;

export interface ServerSettings {
  readonly host: string;
  readonly port: number;
  readonly trustedProxies: BlockList;
  /** For how many days the catalog is stocked. */
  readonly catalogDays: number;
  readonly syncMegabytes?: number;
}

function wholeSetting(environment: Environment, name: string, most: number): number | undefined {
  const text = setting(environment, name);
  if (text === undefined) return undefined;
  if (!/^\d+$/.test(text) || Number(text) > most)
    badSetting(`${name} must be a whole number from 0 to ${most}, not “${text}”`);
  return Number(text);
}

function readTrustedProxies(environment: Environment): BlockList {
  const proxies = new BlockList();
  for (const range of setting(environment, 'RECKON_TRUSTED_PROXIES')?.split(/[\s,]+/) ?? []) {
    const [, address = '', prefix] = /^([^/]+)(?:\/(\d+))?$/.exec(range) ?? [];
    const bits = isIP(address) === 6 ? 128 : 32;
    if (!isIP(address) || Number(prefix) > bits) {
      badSetting(`RECKON_TRUSTED_PROXIES must list addresses or ranges such as 127.0.0.1,10.0.0.0/8, not “${range}”`);
    }
    proxies.addSubnet(address, Number(prefix ?? bits), bits === 128 ? 'ipv6' : 'ipv4');
  }
  return proxies;
}

export function readServerSettings(environment: Environment): ServerSettings {
  return {
    host: setting(environment, 'HOST') ?? '127.0.0.1',
    port: wholeSetting(environment, 'PORT', 65_535) ?? 3000,
    trustedProxies: readTrustedProxies(environment),
    catalogDays: wholeSetting(environment, 'RECKON_CATALOG_DAYS', MAX_CATALOG_DAYS) ?? 90,
    syncMegabytes: wholeSetting(environment, 'RECKON_SYNC_MB', MAX_SYNC_MEGABYTES),
  };
}

/** The site as its publisher's options make it. */
export function siteWith(site: Site, options: SiteOptions): Site {
  return { ...site, ...branded(site, options.brand), options };
}

/** What pages say about the site. The path of `RECKON_URL` is its root. */
export function readSite(environment: Environment): Site {
  const address = setting(environment, 'RECKON_URL');
  const url = address !== undefined && URL.canParse(address) ? new URL(address) : undefined;
  if (address !== undefined && !/^https?:$/.test(url?.protocol ?? '')) {
    badSetting(`RECKON_URL must be an address such as https://puzzles.example, not “${address}”`);
  }
  const root = url?.pathname.replace(/\/*$/, '/') ?? '/';
  return {
    name: readSiteName(environment),
    contact: setting(environment, 'RECKON_CONTACT'),
    origin: url?.origin,
    root,
    base: root,
    isStatic: false,
    options: DEFAULT_OPTIONS,
    assetsOf: builtAssets(),
  };
}
