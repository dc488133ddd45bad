import { sum } from '../../../core/lists.ts';
import { message } from '../../../core/message.ts';
import { catchRefusal, type Refusal, RefusalError, refuse } from '../../../core/refusal.ts';
import { calculatorFor } from '../rules/arithmetic.ts';
import { atomTreeOf, type Filling } from '../rules/filling.ts';
import type { Template } from '../rules/template.ts';
import { Solutions } from './classes.ts';
import { around } from './intervals.ts';
import { Tabulator } from './tables.ts';

const MAX_LISTED = 1_000_000;

export interface Outcome {
  /** Distinct solutions. */
  readonly count: number;
  /** Fillings that hit the target. */
  readonly arrangements: number;
  /** One filling for each distinct solution, in keypad order. */
  list(): Filling[] | Refusal;
}

/** Finds what trying every filling would find. */
export function search(template: Template): Outcome | Refusal {
  return catchRefusal(() => {
    const calculator = calculatorFor(template.level === 'standard');
    const keypad = template.keypad.map(({ quantity }) => quantity.value);
    const target = template.target.value;
    const tree = atomTreeOf(template);
    const tabulator = new Tabulator(calculator, keypad, template.blanks);
    const proposed = tabulator.tabulate(tree, [around(calculator.toNumber(target))]);
    const hits = proposed.filter(({ value }) => {
      const isHit = calculator.same(value, target);
      tabulator.budget.spend(calculator.weigh(value));
      return isHit;
    });
    const solutions = new Solutions(template, tree, hits, tabulator.budget);
    const { count } = solutions;
    const list = (): Filling[] => {
      if (count <= MAX_LISTED) return solutions.list();
      throw new RefusalError(refuse('limit', message('blanks.search.tooManyToList', { count })));
    };
    return {
      count,
      arrangements: sum(hits.map((hit) => hit.arrangements)),
      list: () => catchRefusal(list),
    };
  });
}
