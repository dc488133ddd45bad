import { PNG } from 'pngjs';
import type { Refusal } from '../../core/refusal.ts';
import { type Brand, LOGO_ROLES } from '../../formats/brand.ts';
import { setOption } from '../options.ts';
import { edit, type Publisher } from '../publisher.ts';
import { type Bitmap, pngOf } from './bitmap.ts';
import { type Logo, logoOf } from './logo.ts';
import { eitherPicture, PICTURES, type PictureName } from './pictures.ts';

export async function storedLogo({ db }: Publisher, id: string): Promise<Logo | undefined> {
  const row = await db.selectFrom('logos').select('png').where('id', '=', id).executeTakeFirst();
  return row && logoOf(PNG.sync.read(Buffer.from(row.png, 'base64')));
}

/** Nothing, if the brand has no picture or has just been given another. */
export async function drawPicture(publisher: Publisher, brand: Brand, name: PictureName): Promise<Bitmap | undefined> {
  const { from, draw } = PICTURES[name];
  const facts = eitherPicture(brand, from);
  const logo = facts && (await storedLogo(publisher, facts.id));
  return logo && draw(logo, brand);
}

/** `logos` are those that the brand names. An empty brand resets it. */
export function saveBrand(
  publisher: Publisher,
  brand: Brand,
  logos: readonly Logo[],
  version?: string,
): Promise<Refusal | undefined> {
  const files = new Map(logos.map(({ facts, bitmap }) => [facts.id, pngOf(bitmap).toString('base64')]));
  const summary = Object.keys(brand).length > 0 ? `Set the brand: ${partsOf(brand).join(', ')}` : 'Reset the brand';
  return edit(publisher, async (editing) => {
    await editing.db.deleteFrom('logos').execute();
    for (const [id, png] of files) await editing.db.insertInto('logos').values({ id, png }).execute();
    return setOption(editing, 'brand', brand, { summary, version });
  });
}

/** What a brand sets, in a few words each. */
export function partsOf(brand: Brand): string[] {
  const { name, header, accent, colorsGames, home } = brand;
  return [
    name && `the name “${name}”`,
    ...LOGO_ROLES.map((role) => brand[role] && `its own ${role}`),
    header && `the header ${header}`,
    accent && `the accent ${accent}${colorsGames ? ' in the games too' : ''}`,
    home && `a link to ${home}`,
  ].flatMap((part) => part || []);
}
