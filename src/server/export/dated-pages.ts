import type { Site } from '../../ui/layout/site.ts';

export type Visit = (path: string) => Promise<Buffer>;

/**
 * The pages on which a slot is played differ from day to day only in their date, and are most of an archive. So each is
 * drawn for one day, and copied for the others.
 */
export function datedPages(site: Site, visit: Visit): (path: string, date: string) => Promise<Buffer> {
  const ownWords = JSON.stringify(site);
  const models = new Map<string, Promise<string[]>>();
  return async (path, date) => {
    const slotPath = path.replace(date, '');
    let model = models.get(slotPath);
    if (!model) {
      // A date in the site's name, say, would be taken for the page's.
      if (ownWords.includes(date)) return visit(path);
      model = visit(path).then((page) => page.toString().split(date));
      models.set(slotPath, model);
    }
    return Buffer.from((await model).join(date));
  };
}
