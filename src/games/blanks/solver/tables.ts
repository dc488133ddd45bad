import { isRefusal } from '../../../core/refusal.ts';
import type { Expression, Leaf, Operation } from '../../../math/expression.ts';
import { valueOfFigures } from '../../../math/numeral.ts';
import type { Calculator } from '../rules/arithmetic.ts';
import { blanksOf } from '../rules/template.ts';
import { Budget } from './budget.ts';
import { covers, EVERYTHING, firstIndex, type Interval, invertBinary, invertUnary, merged } from './intervals.ts';

/** One value that a part of a template can take, with every way to get it. */
export interface Entry<Held = unknown> {
  readonly value: Held;
  readonly approximation: number;
  /** How many fillings of the part give it. */
  arrangements: number;
  /** For an operation: each list of operands that gives it. */
  readonly sources: (readonly Entry<Held>[])[];
  /** For a blank: the keypad places that give it. */
  readonly choices?: number[];
}

/** Smallest value first. */
export type Table<Held> = readonly Entry<Held>[];

const ENTRY_COST = 6;
const PROBE_COST = 1 / 4;
/** Looking an interval up is about this many times cheaper than working a step out. */
const PROBES_PER_STEP = 4;

/** Tabulates the parts of a template by value, so that the work follows the values and not the fillings. */
export class Tabulator<Held> {
  readonly budget = new Budget();
  private readonly calculator: Calculator<Held>;
  private readonly keypad: readonly Held[];
  private readonly blanks: number;
  private readonly wholeTables = new Map<Expression, Table<Held>>();

  /** A blank numbered from `blanks` on is a fixed choice, as in `atomTreeOf`. */
  constructor(calculator: Calculator<Held>, keypad: readonly Held[], blanks: number) {
    this.calculator = calculator;
    this.keypad = keypad;
    this.blanks = blanks;
  }

  fillingsOf(node: Expression): number {
    return this.keypad.length ** blanksOf(node).filter((index) => index < this.blanks).length;
  }

  /** Every value of the part that lies in `wanted`, which must be merged, and perhaps some others. */
  tabulate(node: Expression, wanted = EVERYTHING): Table<Held> {
    const known = this.wholeTables.get(node);
    if (known) return known;
    const entries = node.kind === 'operation' ? this.tabulateOperation(node, wanted) : this.tabulateLeaf(node);
    const table = entries.sort((a, b) => a.approximation - b.approximation);
    if (wanted === EVERYTHING) this.wholeTables.set(node, table);
    return table;
  }

  private tabulateLeaf(leaf: Leaf): Entry<Held>[] {
    if (leaf.kind === 'numeral')
      return [{ ...this.entryOf(this.calculator.of(valueOfFigures(leaf), !!leaf.places)), arrangements: 1 }];
    const entries = new Map<unknown, Required<Entry<Held>>>();
    const identify = this.calculator.identifier();
    for (const place of leaf.index < this.blanks ? this.keypad.keys() : [leaf.index - this.blanks]) {
      const identity = identify(this.keypad[place]);
      const entry = entries.get(identity) ?? { choices: [], ...this.entryOf(this.keypad[place]) };
      entries.set(identity, entry);
      entry.choices.push(place);
      entry.arrangements++;
    }
    return [...entries.values()];
  }

  private entryOf(value: Held): Entry<Held> {
    return { value, approximation: this.calculator.toNumber(value), arrangements: 0, sources: [] };
  }

  private tabulateOperation(node: Operation, wanted: readonly Interval[]): Entry<Held>[] {
    const { calculator, budget } = this;
    const entries = new Map<unknown, Entry<Held>>();
    const identify = calculator.identifier();
    const record = (operands: readonly Entry<Held>[]): void => {
      const [left, right = left] = operands;
      const value = calculator.apply(node.operator, left.value, right.value);
      budget.spend(calculator.weigh(left.value) + calculator.weigh(right.value));
      if (isRefusal(value)) return;
      const approximation = calculator.toNumber(value);
      const identity = wanted === EVERYTHING || covers(wanted, approximation) ? identify(value) : undefined;
      // Only now, since telling it from other values may have taken many digits.
      budget.spend(calculator.weigh(value));
      if (identity === undefined) return;
      const arrangements = left.arrangements * (operands[1]?.arrangements ?? 1);
      const entry = entries.get(identity);
      if (entry) {
        entry.arrangements += arrangements;
        entry.sources.push(operands);
      } else {
        budget.spend(ENTRY_COST);
        entries.set(identity, { value, approximation, arrangements, sources: [operands] });
      }
    };
    if (node.operands.length === 2) this.join(node, wanted, record);
    else {
      const needed = wanted === EVERYTHING ? wanted : merged(wanted.flatMap((one) => invertUnary(node.operator, one)));
      for (const operand of this.tabulate(node.operands[0], needed)) record([operand]);
    }
    return [...entries.values()];
  }

  /** Walks the side with fewer fillings, inverts the operator, and looks the other side up. */
  private join(node: Operation, wanted: readonly Interval[], record: (operands: Entry<Held>[]) => void): void {
    const sizes = node.operands.map((operand) => this.fillingsOf(operand));
    const larger = sizes[0] >= sizes[1] ? 0 : 1;
    const walked = this.tabulate(node.operands[1 - larger]);
    const needsOf = ({ approximation }: Entry<Held>): Interval[] => {
      this.budget.spend(wanted.length * PROBE_COST);
      return merged(wanted.flatMap((result) => invertBinary(node.operator, larger, approximation, result)));
    };
    const isSelective = wanted !== EVERYTHING && walked.length * wanted.length < sizes[larger];
    const other = this.tabulate(node.operands[larger], isSelective ? merged(walked.flatMap(needsOf)) : EVERYTHING);
    const triesAll = wanted === EVERYTHING || wanted.length > other.length * PROBES_PER_STEP;
    for (const known of walked) {
      for (const [low, high] of triesAll ? EVERYTHING : needsOf(known)) {
        let at = firstIndex(other, ({ approximation }) => approximation >= low);
        for (; at < other.length && other[at].approximation <= high; at++) {
          record(larger === 0 ? [other[at], known] : [known, other[at]]);
        }
      }
    }
  }
}
