import { enumerated, message, type Text } from '../../../core/message.ts';
import type { Mark, Marked } from './marks.ts';

/** "2 right" */
export function markedSymbol(symbol: string, mark: Mark): Text {
  return message('guess.markedSymbol', { symbol, mark });
}

/** "2 right, + elsewhere, 5 absent, …" */
export function marksInWords({ cells, marks }: Marked): Text {
  return enumerated(marks.map((mark, place) => markedSymbol(cells[place], mark)));
}
