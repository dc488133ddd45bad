import { CELL_COUNT, type Cells, SIGNS } from '../../../games/guess/line.ts';
import { OPERATORS } from '../../../math/operators.ts';
import { isRefusal, type Refusal, refuse } from '../../../math/refusal.ts';
import { tokenize } from '../../../math/tokenize.ts';

/** The row already has its brackets and its target, so they may be typed or left out. */
const PRINTED = /[\s()[\]{}（）]|[=＝].*/gs;

/** Fills the next cells. Text that does not fit them is refused whole. */
export function fill(cells: Cells, typed: string): Cells | Refusal {
  if (cells.length === CELL_COUNT) return cells;
  let filled = cells;
  for (const character of typed.replace(PRINTED, '')) {
    if (filled.length === CELL_COUNT) return refuse('shape', 'A guess has three digits and two operators');
    const symbol = symbolOf(character);
    if (symbol === undefined) return refuse('symbol', `Guess has only digits and ${SIGNS.join(' ')}`);
    const needsSign = filled.length % 2 === 1;
    if (SIGNS.includes(symbol) !== needsSign)
      return refuse('shape', `${needsSign ? 'An operator' : 'A digit'} comes next`);
    filled += symbol;
  }
  return filled;
}

function symbolOf(character: string): string | undefined {
  const tokens = tokenize(character);
  if (isRefusal(tokens)) return undefined;
  const [token] = tokens;
  if (token.kind === 'numeral') return `${token.value}`;
  const sign = OPERATORS[token.kind as keyof typeof OPERATORS]?.symbol;
  return SIGNS.includes(sign) ? sign : undefined;
}
