import { message, type Text } from '../../../core/message.ts';
import type { Cells } from './line.ts';
import type { Marked } from './marks.ts';

/** Why an earlier row's marks show that `guess` is not the answer. Nothing if it fits them. */
export function hardModeFault(guess: Cells, { cells, marks }: Marked): Text | undefined {
  const named = (place: number): string => (place === cells.length - 1 ? 'last' : `${place}`);
  for (const [place, mark] of marks.entries()) {
    if (mark === 'correct' && guess[place] !== cells[place]) {
      return message('guess.hard.mustBe', { place: named(place), symbol: cells[place] });
    }
  }
  for (const [place, mark] of marks.entries()) {
    const symbol = cells[place];
    const known = marks.filter((other, at) => cells[at] === symbol && other !== 'absent').length;
    const used = guess.split(symbol).length - 1;
    if (used < known) return message('guess.hard.tooFew', { symbol, known });
    if (mark === 'absent' && used > known) return message('guess.hard.tooMany', { symbol, known });
    if (mark !== 'correct' && guess[place] === symbol)
      return message('guess.hard.cannotBe', { place: named(place), symbol });
  }
  return undefined;
}
