import { groupBy } from '../../../core/lists.ts';
import { canonicalKey, runOf } from '../../../math/canonical.ts';
import { type Expression, type Leaf, nodesOf } from '../../../math/expression.ts';
import { printFigures } from '../../../math/numeral.ts';
import type { Filling } from '../rules/filling.ts';
import type { Template } from '../rules/template.ts';
import type { Budget } from './budget.ts';
import type { Entry } from './tables.ts';

/*
 * Counts distinct solutions without building them. Two keys of a part are in one class when they belong to exactly
 * the same table entries: nothing higher in the tree can tell them apart, so a class needs only a size. A part's
 * classes are made from combinations of its operands' classes, unordered in a run. Parts of the same shape are
 * classified together, because only they can share a key, as `□ × 9` and `□ × □` do.
 *
 * A filling is held as a code: its keypad places, read as the digits of one number.
 */

interface KeyClass {
  readonly id: number;
  readonly size: number;
  readonly isRun: boolean;
}

/** An entry's hold on a class: one way for each combination in it, in the same order for every entry. */
interface Share {
  readonly keyClass: KeyClass;
  readonly ways: readonly Way[];
  /** The code of each key's filling, once somebody has asked. */
  codes?: Uint32Array;
}

/** One arrangement of a combination, left to right. A leaf's has no operands. */
interface Way {
  readonly operands: readonly Share[];
  /** Of its first filling. Of several arrangements, the one with the lowest is kept. */
  readonly code: number;
}

type WaysByCombination = Map<string, Way>;

const WAY_COST = 3;
const CODE_COST = 1 / 16;

/** The distinct solutions behind some entries of the whole left side. */
export class Solutions {
  private readonly template: Template;
  private readonly budget: Budget;
  private readonly shares = new Map<Entry, Share[]>();
  /** For the unfinished runs inside a run, which have no classes of their own. */
  private readonly partialWays = new Map<Entry, WaysByCombination>();
  /** One share of each class of solutions. */
  private readonly found = new Map<KeyClass, Share>();
  private classes = 0;

  constructor(template: Template, tree: Expression, hits: readonly Entry[], budget: Budget) {
    this.template = template;
    this.budget = budget;
    const entries = entriesBehind(tree, hits);
    for (const nodes of partsByShape(tree)) this.classify(nodes, entries);
    for (const share of hits.flatMap((hit) => this.sharesOf(hit))) {
      const rival = this.found.get(share.keyClass);
      if (!rival || share.ways[0].code < rival.ways[0].code) this.found.set(share.keyClass, share);
    }
  }

  get count(): number {
    return sizeOfAll([...this.found.values()]);
  }

  /** One filling for each solution, in keypad order. */
  list(): Filling[] {
    const codes = new Uint32Array(this.count);
    let length = 0;
    for (const share of this.found.values()) {
      codes.set(this.codesOf(share), length);
      length += share.keyClass.size;
    }
    const weights = Array.from({ length: this.template.blanks }, (_, blank) => this.weightOf(blank));
    const keys = this.template.keypad.length;
    return Array.from(codes.sort(), (code) => weights.map((weight) => Math.floor(code / weight) % keys));
  }

  private weightOf(blank: number): number {
    const { blanks, keypad } = this.template;
    return blank < blanks ? keypad.length ** (blanks - 1 - blank) : 0;
  }

  private sharesOf(entry: Entry): Share[] {
    return this.shares.get(entry) ?? [];
  }

  private classify(nodes: readonly Expression[], entriesOf: Map<Expression, Set<Entry>>): void {
    const entries = nodes.flatMap((node) => [...(entriesOf.get(node) ?? [])].map((entry) => ({ node, entry })));
    const combinations = new Map<string, { holders: number[]; ways: Way[] }>();
    entries.forEach(({ node, entry }, holder) => {
      for (const [name, way] of this.waysOf(node, entry)) {
        const combination = combinations.get(name);
        if (combination) {
          combination.holders.push(holder);
          combination.ways.push(way);
        } else combinations.set(name, { holders: [holder], ways: [way] });
      }
    });
    this.partialWays.clear();
    const isRun = isRunTop(nodes[0]);
    for (const alike of groupBy(combinations.values(), ({ holders }) => `${holders}`).values()) {
      alike.sort((a, b) => a.ways[0].code - b.ways[0].code);
      const size = alike.reduce((sum, { ways }) => sum + sizeOfCombination(ways[0], isRun), 0);
      const keyClass = { id: this.classes++, size, isRun };
      alike[0].holders.forEach((holder, position) => {
        const { entry } = entries[holder];
        const share = { keyClass, ways: alike.map(({ ways }) => ways[position]) };
        const shares = this.sharesOf(entry);
        shares.push(share);
        this.shares.set(entry, shares);
      });
    }
  }

  private waysOfLeaf(leaf: Leaf, { choices = [] }: Entry): WaysByCombination {
    if (leaf.kind === 'numeral') return new Map([[printFigures(leaf), { operands: [], code: 0 }]]);
    const weight = this.weightOf(leaf.index);
    return new Map(choices.map((place) => [this.template.keypad[place].text, { operands: [], code: place * weight }]));
  }

  private waysOf(node: Expression, entry: Entry): WaysByCombination {
    if (node.kind !== 'operation') return this.waysOfLeaf(node, entry);
    const isRun = isRunTop(node);
    const ways: WaysByCombination = new Map();
    for (const source of entry.sources) {
      const [lefts, rights = [{ operands: [], code: 0 }]] = source.map((operand, position) =>
        this.waysAsOperand(node.operands[position], operand),
      );
      for (const left of lefts) {
        for (const right of rights) {
          const operands = left.operands.concat(right.operands);
          const ids = operands.map(({ keyClass }) => keyClass.id);
          const name = (isRun ? ids.sort((a, b) => a - b) : ids).join();
          const code = left.code + right.code;
          const earlier = ways.get(name);
          this.budget.spend(operands.length / 4 + (earlier ? 0 : WAY_COST));
          if (!earlier || code < earlier.code) ways.set(name, { operands, code });
        }
      }
    }
    return ways;
  }

  private waysAsOperand(node: Expression, entry: Entry): Way[] {
    const shares = this.shares.get(entry);
    if (shares) return shares.map((share) => ({ operands: [share], code: share.ways[0].code }));
    const ways = this.partialWays.get(entry) ?? this.waysOf(node, entry);
    this.partialWays.set(entry, ways);
    return [...ways.values()];
  }

  private codesOf(share: Share): Uint32Array {
    if (share.codes) return share.codes;
    this.budget.spend(share.keyClass.size * CODE_COST);
    const codes = new Uint32Array(share.keyClass.size);
    let length = 0;
    for (const way of share.ways) {
      const operands = inClassOrder(way, share.keyClass.isRun);
      const lists = operands.map((operand) => this.codesOf(operand));
      const extend = (position: number, from: number, code: number): void => {
        if (position === operands.length) codes[length++] = code;
        else {
          // Operands of one class in a run take its keys in ascending order, so that each set of them comes once.
          const isRepeated = share.keyClass.isRun && operands[position + 1]?.keyClass === operands[position].keyClass;
          const list = lists[position];
          for (let at = from; at < list.length; at++) extend(position + 1, isRepeated ? at : 0, code + list[at]);
        }
      };
      extend(0, 0, operands.length === 0 ? way.code : 0);
    }
    share.codes = codes;
    return codes;
  }
}

function isRunTop(node: Expression): boolean {
  return node.kind === 'operation' && (node.operator === 'add' || node.operator === 'multiply');
}

function sizeOfAll(shares: readonly Share[]): number {
  return shares.reduce((sum, { keyClass }) => sum + keyClass.size, 0);
}

function inClassOrder({ operands }: Way, isRun: boolean): readonly Share[] {
  return isRun ? operands.toSorted((a, b) => a.keyClass.id - b.keyClass.id) : operands;
}

/** A product of sizes, in which k operands of one class in a run count as a multiset of k. */
function sizeOfCombination(way: Way, isRun: boolean): number {
  let size = 1;
  let repeats = 0;
  inClassOrder(way, isRun).forEach(({ keyClass }, position, operands) => {
    repeats = isRun && operands[position - 1]?.keyClass === keyClass ? repeats + 1 : 0;
    size = (size * (keyClass.size + repeats)) / (repeats + 1);
  });
  return size;
}

/** For each node, the entries that take part in a hit. */
function entriesBehind(tree: Expression, hits: readonly Entry[]): Map<Expression, Set<Entry>> {
  const entriesOf = new Map([[tree, new Set(hits)]]);
  for (const node of nodesOf(tree).reverse()) {
    if (node.kind !== 'operation') continue;
    node.operands.forEach((operand, position) => {
      const entries = new Set<Entry>();
      for (const { sources } of entriesOf.get(node) ?? []) for (const source of sources) entries.add(source[position]);
      entriesOf.set(operand, entries);
    });
  }
  return entriesOf;
}

/** Text that two parts share when they differ at most in their leaves. */
export function shapeOf(node: Expression): string {
  return canonicalKey(node, { leaf: () => '_', chainOf: runOf });
}

/** The parts that have a key of their own, grouped by shape, operands before what contains them. */
function partsByShape(tree: Expression): Expression[][] {
  const partsOf = (node: Expression): Expression[] =>
    node.kind === 'operation' ? [...(runOf(node)?.direct ?? node.operands).flatMap(partsOf), node] : [node];
  return [...groupBy(partsOf(tree), shapeOf)].sort(([a], [b]) => a.length - b.length).map(([, nodes]) => nodes);
}
