import type { Expression } from '../../../math/expression.ts';
import type { Filling } from '../rules/filling.ts';
import type { Quantity } from '../rules/quantity.ts';
import { calculatorOf, type Template } from '../rules/template.ts';
import { type Entry, type Table, Tabulator } from '../solver/tables.ts';

/** Tabulates in exact forms, so that `√8` and `2 × √2` are one entry, as they are one number to a reader. */
export function exactTabulator(template: Template): Tabulator<Quantity> {
  const keypad = template.keypad.map(({ quantity }) => quantity);
  return new Tabulator(calculatorOf(template), keypad, template.blanks);
}

export function valuesIn(table: Table<Quantity>): Quantity[] {
  return table.map(({ value }) => value);
}

/** `filling` with the part's blanks filled in each way that gives the entry. */
export function* fillingsOf(part: Expression, entry: Entry, filling: Filling): Generator<Filling> {
  if (part.kind === 'numeral') yield filling;
  else if (part.kind === 'blank') for (const place of entry.choices ?? []) yield filling.with(part.index, place);
  else {
    const [left, right] = part.operands;
    for (const source of entry.sources) {
      for (const begun of fillingsOf(left, source[0], filling)) {
        if (right) yield* fillingsOf(right, source[1], begun);
        else yield begun;
      }
    }
  }
}
