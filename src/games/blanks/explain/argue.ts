import { catchRefusal, isRefusal } from '../../../core/refusal.ts';
import { runOf } from '../../../math/canonical.ts';
import type { Expression, Operation } from '../../../math/expression.ts';
import { type Filling, keyMaker, valueOfFilling } from '../rules/filling.ts';
import { MASTER, type Quantity } from '../rules/quantity.ts';
import { blanksOf, type Template } from '../rules/template.ts';
import type { Entry, Table, Tabulator } from '../solver/tables.ts';
import type { Case, Cases, Claim, Goal, Split, Undo, Unroot } from './claims.ts';
import { givesTotal, type Sieve, sievesFor } from './narrowings.ts';
import { signOf, solveFor, squareOf } from './numbers.ts';
import { exactTabulator, fillingsOf, valuesIn } from './parts.ts';
import { joined, rivalsOf, splitsOf } from './splits.ts';

// Past these, a table would be no argument that anybody could follow.
const MAX_PART_FILLINGS = 100_000;
const MAX_CASES = 100;
const MAX_ARRANGEMENTS = 20_000;

interface Plan {
  readonly split: Split;
  readonly sieves: readonly Sieve[];
  readonly left: Table<Quantity>;
}

/** The shortest argument found that `solutions` are all there are. */
export function argue(template: Template, solutions: readonly Filling[], arrangements: number): Claim[] {
  const keyOf = keyMaker(template);
  const claims = arrangements <= MAX_ARRANGEMENTS && catchRefusal(() => new Reasoner(template).reason());
  if (claims && !isRefusal(claims)) {
    const table = claims.find((claim) => claim.kind === 'cases');
    const reached = table?.cases.flatMap((row) => row.solutions) ?? solutions;
    const keys = new Set(reached.map(keyOf));
    // Reasoning works on short exact forms, so it can miss a solution that has none, as with nested roots.
    if (solutions.every((solution) => keys.has(keyOf(solution))))
      return [...claims, conclusionOf(reached, arrangements)];
  }
  return bySearch(template, solutions, arrangements);
}

/** The argument of last resort. */
export function bySearch({ keypad, blanks }: Template, solutions: readonly Filling[], arrangements: number): Claim[] {
  return [{ kind: 'search', fillings: keypad.length ** blanks }, conclusionOf(solutions, arrangements)];
}

function conclusionOf(solutions: readonly Filling[], arrangements: number): Claim {
  return { kind: 'conclusion', solutions, hasRearrangements: arrangements > solutions.length };
}

/** The shortest first. Then the one with fewer ideas, since an idea must pay its way, then one whose part has values that are easy to list. */
function byMerit(a: Plan, b: Plan): number {
  const length = ({ sieves, left }: Plan): number => sieves.length + left.length;
  return (
    length(a) - length(b) ||
    a.sieves.length - b.sieves.length ||
    blanksOf(a.split.part).length - blanksOf(b.split.part).length ||
    a.left.length - b.left.length
  );
}

class Reasoner {
  private readonly template: Template;
  private readonly tabulator: Tabulator<Quantity>;
  private readonly scratch: Filling;

  constructor(template: Template) {
    this.template = template;
    this.tabulator = exactTabulator(template);
    this.scratch = new Array<number>(template.blanks).fill(0);
  }

  /** Strips the goal of what is certain, narrows one operand down, and goes through what is left. */
  reason(): Claim[] | undefined {
    const claims: Claim[] = [];
    let goal: Goal = { expression: this.template.left, total: this.template.target };
    for (let step = this.simplify(goal); step; step = this.simplify(goal)) {
      claims.push(step);
      goal = step.kind === 'undo' ? { expression: step.split.part, total: step.value } : step.to;
    }
    if (goal.expression.kind === 'blank') return claims.length > 0 ? claims : undefined;
    const plans = splitsOf(goal).flatMap((split) => this.plansFor(split, goal));
    const [best] = plans.sort(byMerit);
    if (!best || best.left.length > MAX_CASES) return undefined;
    return [...claims, ...best.sieves.map(({ claim }) => claim), this.casesOf(best)];
  }

  private isSmall(part: Expression): boolean {
    return this.tabulator.fillingsOf(part) <= MAX_PART_FILLINGS;
  }

  private simplify(goal: Goal): Undo | Unroot | undefined {
    const split = splitsOf(goal).find(({ other }) => blanksOf(other).length === 0);
    const value = split && this.undone(split);
    return split && value?.exact ? { kind: 'undo', split, value } : unroot(goal);
  }

  private undone(split: Split): Quantity | undefined {
    const [constant] = valuesIn(this.tabulator.tabulate(split.other));
    if (!constant) return undefined;
    if (split.operator !== 'power') return solveFor(split.operator, split.isPartFirst, constant, split.total);
    const values = this.isSmall(split.part) ? valuesIn(this.tabulator.tabulate(split.part)) : [];
    const fitting = values.filter((value) => givesTotal(split, value, constant));
    return fitting.length === 1 ? fitting[0] : undefined;
  }

  /** One plan for each set of claims in which every claim rules something out. */
  private plansFor(split: Split, goal: Goal): Plan[] {
    if (!this.isSmall(split.part) || !this.isSmall(split.other)) return [];
    const table = this.tabulator.tabulate(split.part);
    const sieves = sievesFor({
      split,
      values: valuesIn(table),
      others: this.tabulator.tabulate(split.other),
      rivals: rivalsOf(split.part, goal.expression, this.template.left),
      scratch: this.scratch,
    });
    const plans: Plan[] = [{ split, sieves: [], left: table }];
    for (const sieve of sieves) {
      for (const plan of [...plans]) {
        const left = plan.left.filter(({ value }) => sieve.allows(value));
        if (left.length < plan.left.length) plans.push({ split, sieves: [...plan.sieves, sieve], left });
      }
    }
    return plans;
  }

  private casesOf({ split, sieves, left }: Plan): Cases {
    const keyOf = keyMaker(this.template);
    const seen = new Set<string>();
    const isNew = (filling: Filling): boolean => seen.size < seen.add(keyOf(filling)).size;
    // From the largest down, each solution comes in the row of its largest operand.
    const entries = sieves.some(({ claim }) => claim.kind === 'largest') ? left.toReversed() : left;
    const cases = entries.map((entry): Case => {
      const hits = this.hitsWith(split, entry);
      const partner = solveFor(split.operator, !split.isPartFirst, entry.value, split.total);
      return { value: entry.value, partner, isPossible: hits.length > 0, solutions: hits.filter(isNew) };
    });
    return { kind: 'cases', split, cases };
  }

  private hitsWith(split: Split, entry: Entry<Quantity>): Filling[] {
    const isHit = (filling: Filling): boolean => {
      const value = valueOfFilling(this.template, filling);
      return !isRefusal(value) && MASTER.same(value, this.template.target);
    };
    const others = this.tabulator.tabulate(split.other);
    this.tabulator.budget.spend(others.length);
    return others
      .filter(({ value }) => givesTotal(split, entry.value, value))
      .flatMap((other) => [...fillingsOf(split.other, other, this.scratch)])
      .flatMap((begun) => [...fillingsOf(split.part, entry, begun)])
      .filter(isHit)
      .sort((a, b) => a.reduce((order, place, blank) => order || place - b[blank], 0));
  }
}

function isRoot(node: Expression): node is Operation {
  return node.kind === 'operation' && node.operator === 'root';
}

/** `√X = 7` becomes `X = 49`, and `√X × √Y = 6` becomes `X × Y = 36`. */
function unroot(from: Goal): Unroot | undefined {
  const { expression } = from;
  const total = squareOf(from.total);
  if (expression.kind !== 'operation' || !total?.exact || signOf(from.total) < 0) return undefined;
  const { operator } = expression;
  const isChain = operator === 'multiply' || operator === 'divide';
  const roots = isChain ? (runOf(expression)?.direct ?? expression.operands) : [expression];
  if (!roots.every(isRoot)) return undefined;
  const radicands = roots.map(({ operands }) => operands[0]);
  return { kind: 'unroot', from, to: { expression: joined(isChain ? operator : 'multiply', radicands), total } };
}
