import { makeAppPath } from '../../formats/paths.ts';
import { makeSetFragment } from '../../formats/set-link.ts';
import { RULES } from '../../games/parts.ts';
import { type Sheet, titleOfSheet } from './sheet.ts';

/** Where pupils play the whole sheet. `home` is the site's whole address, with its last slash. */
export async function setAddressOf(home: string, sheet: Sheet): Promise<string> {
  const drafts = sheet.lessons.map(({ puzzle }) => RULES.of(puzzle.game).draftOf(puzzle));
  return `${home}${makeAppPath({ page: 'play' })}#${await makeSetFragment({ title: titleOfSheet(sheet), drafts })}`;
}
