import type { Brand } from '../../formats/brand.ts';
import { isWordmark, type Masthead, USUAL_SITE_NAME } from '../../formats/brand.ts';
import { readOptions } from '../options.ts';
import type { Publisher } from '../publisher.ts';
import { dataUrlOf } from './bitmap.ts';
import { accentIn } from './palette.ts';
import { eitherPicture } from './pictures.ts';
import { drawPicture } from './store.ts';

/** How a brand signs what is printed, given where its logo is. A site with no name or look of its own signs nothing. */
export function mastheadOf(brand: Brand, siteName: string, logo?: string): Masthead | undefined {
  const { name = siteName, accent = brand.header } = brand;
  const facts = eitherPicture(brand, 'logo');
  if (name === USUAL_SITE_NAME && !facts && !accent) return undefined;
  return { name, logo, isWordmark: facts && isWordmark(facts), color: accent && accentIn('light', accent).text };
}

/** For a file that stands alone, and so holds the logo itself. `siteName` is that of the settings. */
export async function readMasthead(publisher: Publisher, siteName: string): Promise<Masthead | undefined> {
  const { brand } = await readOptions(publisher);
  const logo = await drawPicture(publisher, brand, 'logo-on-paper.png');
  return mastheadOf(brand, siteName, logo && dataUrlOf(logo));
}
