import { currentNotation } from './notation.ts';

/** "1,000.5", in the reader's notation. `toLocaleString` would load locale data, which takes longer than most commands. */
export function grouped(count: number): string {
  const { group, decimal } = currentNotation();
  const [whole, ...decimals] = `${count}`.split('.');
  return [whole.replace(/\B(?=(\d{3})+$)/g, group === decimal ? '\u202f' : group), ...decimals].join(decimal);
}
