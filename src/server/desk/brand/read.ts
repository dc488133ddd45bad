import { isRefusal, type Refusal, refuse } from '../../../core/refusal.ts';
import { type Brand, LOGO_ROLES, type LogoRole } from '../../../formats/brand.ts';
import { parseColor } from '../../../publishing/brand/color.ts';
import { type Logo, readLogo } from '../../../publishing/brand/logo.ts';
import { storedLogo } from '../../../publishing/brand/store.ts';
import type { Publisher } from '../../../publishing/publisher.ts';
import { textOf } from '../form.ts';

export const MAX_NAME_CHARACTERS = 60;
const MAX_HOME_CHARACTERS = 500;
const UPLOAD = 'data:image/png;base64,';

/** The form's fields. A picture is the ID of a stored one, or a new one as a data URL. */
export type Typed = Readonly<Record<'name' | 'home' | 'header' | 'accent' | LogoRole, string>> & {
  readonly colorsGames: boolean;
};

export interface Reading {
  /** Without whatever was refused. */
  readonly brand: Brand;
  readonly logos: Partial<Record<LogoRole, Logo>>;
  readonly refusals: readonly Refusal[];
}

export function typedFrom({ name = '', home = '', header = '', accent = '', colorsGames, logo, icon }: Brand): Typed {
  return { name, home, header, accent, colorsGames: Boolean(colorsGames), logo: logo?.id ?? '', icon: icon?.id ?? '' };
}

/** With the script, a chosen file has been put into its field already. */
async function pictureIn(form: FormData, role: LogoRole): Promise<string> {
  const file = form.get(`${role}-file`);
  if (file instanceof Blob && file.size > 0) return UPLOAD + Buffer.from(await file.arrayBuffer()).toString('base64');
  return form.has(`${role}-removed`) ? '' : textOf(form, role);
}

export async function typedIn(form: FormData): Promise<Typed> {
  const [name, home, header, accent] = ['name', 'home', 'header', 'accent'].map((field) => textOf(form, field));
  const [logo, icon] = await Promise.all(LOGO_ROLES.map((role) => pictureIn(form, role)));
  return { name, home, header, accent, logo, icon, colorsGames: form.has('colors-games') };
}

function readName(typed: string): string | Refusal {
  const name = typed.normalize().replace(/\s+/g, ' ');
  return name.length > MAX_NAME_CHARACTERS
    ? refuse('name', `A name has at most ${MAX_NAME_CHARACTERS} characters.`)
    : name;
}

function readHome(typed: string): string | Refusal {
  const isBare = /^[^\s/:@]+\.[^\s/:@]+(:\d+)?([/?#]|$)/.test(typed);
  const address = isBare ? `https://${typed}` : typed;
  const url = /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
  if (url && !url.username && !url.password && url.href.length <= MAX_HOME_CHARACTERS) return url.href;
  return refuse('home', 'The link home must be a web address such as https://news.example, with no password in it.');
}

function readColor(typed: string, what: string): string | Refusal {
  return parseColor(typed) ?? refuse('color', `The ${what} must be a color such as #1a56c4 or rgb(26, 86, 196).`);
}

async function readPicture(publisher: Publisher, typed: string, role: LogoRole): Promise<Logo | Refusal> {
  if (typed.startsWith(UPLOAD)) return readLogo(Buffer.from(typed.slice(UPLOAD.length), 'base64'));
  return (
    (await storedLogo(publisher, typed)) ?? refuse('logo', `That ${role} was replaced meanwhile. Choose it again.`)
  );
}

export async function readBrand(publisher: Publisher, typed: Typed): Promise<Reading> {
  const refusals: Refusal[] = [];
  const accepted = <Value>(read: Value | Refusal | ''): Value | undefined => {
    if (!isRefusal(read)) return read || undefined;
    refusals.push(read);
    return undefined;
  };
  const name = accepted(readName(typed.name));
  const logos: Reading['logos'] = {};
  for (const role of LOGO_ROLES)
    logos[role] = accepted(typed[role] && (await readPicture(publisher, typed[role], role)));
  const header = accepted(typed.header && readColor(typed.header, 'header'));
  const accent = accepted(typed.accent && readColor(typed.accent, 'accent'));
  const home = accepted(typed.home && readHome(typed.home));
  const colorsGames = Boolean(accent) && typed.colorsGames;
  const parts = { name, home, header, accent, colorsGames, logo: logos.logo?.facts, icon: logos.icon?.facts };
  return { brand: Object.fromEntries(Object.entries(parts).filter(([, value]) => value)), logos, refusals };
}
