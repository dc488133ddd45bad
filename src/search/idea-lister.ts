import { sum } from '../core/lists.ts';
import { message } from '../core/message.ts';
import { RefusalError, refuse } from '../core/refusal.ts';
import type { Expression } from '../math/expression.ts';
import { chainIdea, type Idea, leafIdea, PlainWriter } from '../math/idea.ts';
import { type Derivation, leftOf, nextAfter, rightOf, stepOf } from './derivations.ts';
import { type ChainKind, directForm, type Form, inverseForm, PRODUCT, SUM } from './forms.ts';
import {
  derivationsEnd,
  firstDerivation,
  keyCount,
  type Part,
  type SignedPart,
  subsetOf,
  unsigned,
  valueIn,
} from './parts.ts';
import { sizeOf } from './subsets.ts';
import type { Tables } from './tables.ts';

const MAX_KEYS = 250_000;

/** The terms of a run. */
type Run = readonly Idea[];

/** What is listed of a part so far, by kind of chain. */
interface Lists {
  readonly chains: (readonly Idea[] | undefined)[];
  readonly runs: (readonly Run[] | undefined)[];
}

const OPERATOR_OF = ['add', 'multiply'] as const;
const NO_TERMS: Run = [];

/**
 * Lists the ideas of parts whose steps have no sign. There each key is an idea, but twins and zeros let the grammar
 * reach one idea by several derivations, so each part's chains drop their repeats before they become terms.
 */
export class IdeaLister {
  private readonly tables: Tables;
  private readonly lists = new Map<Part, Lists>();

  constructor(tables: Tables) {
    this.tables = tables;
  }

  /** The plainest form of each idea of these parts that can have the sign. */
  list(wanted: readonly SignedPart[], isNegative: boolean): Expression[] {
    if (sum(wanted.map(keyCount)) > MAX_KEYS) {
      throw new RefusalError(refuse('limit', message('search.tooManyWays', { most: MAX_KEYS })));
    }
    const ideas = wanted.map(unsigned).flatMap((part) => this.termsOf(part, SUM).concat(this.chainsOf(part, SUM)));
    const writer = new PlainWriter({ identities: this.tables.identities });
    return ideas.map((idea) => writer.write(idea, isNegative)).filter((expression) => !!expression);
  }

  private listsOf(part: Part): Lists {
    const lists = this.lists.get(part) ?? { chains: [undefined, undefined], runs: [undefined, undefined] };
    this.lists.set(part, lists);
    return lists;
  }

  /** A tile, or else the chains of the other kind. */
  private termsOf(part: Part, kind: ChainKind): readonly Idea[] {
    if (sizeOf(subsetOf(part)) > 1) return this.chainsOf(part, kind === SUM ? PRODUCT : SUM);
    return [leafIdea({ kind: 'numeral', value: this.tables.values.exact(valueIn(part)).numerator })];
  }

  private runsOf(part: Part, kind: ChainKind): readonly Run[] {
    const { runs } = this.listsOf(part);
    runs[kind] ??= [...this.termsOf(part, kind).map((term) => [term]), ...this.longRunsOf(part, kind)];
    return runs[kind];
  }

  private longRunsOf(part: Part, kind: ChainKind): Run[] {
    const runs: Run[] = [];
    for (const at of derivationsOf(part, directForm(kind))) {
      const terms = this.termsOf(rightOf(at), kind);
      if (terms.length === 0) continue;
      for (const front of this.runsOf(leftOf(at), kind)) for (const term of terms) runs.push([...front, term]);
    }
    return runs;
  }

  private chainsOf(part: Part, kind: ChainKind): readonly Idea[] {
    const { chains } = this.listsOf(part);
    chains[kind] ??= this.listChains(part, kind);
    return chains[kind];
  }

  private listChains(part: Part, kind: ChainKind): readonly Idea[] {
    const runs = this.longRunsOf(part, kind);
    const inverses = derivationsOf(part, inverseForm(kind));
    if (runs.length === 0 && inverses.length === 0) return NO_TERMS;
    const size = this.tables.values.exact(valueIn(part));
    const found = new Map<string, Idea>();
    const add = (direct: Run, inverse: Run): void => {
      const idea = chainIdea(OPERATOR_OF[kind], size, direct, inverse);
      found.set(idea.key, idea);
    };
    for (const run of runs) add(run, NO_TERMS);
    for (const at of inverses) {
      const rights = this.runsOf(rightOf(at), kind);
      for (const direct of this.runsOf(leftOf(at), kind)) for (const inverse of rights) add(direct, inverse);
    }
    return [...found.values()];
  }
}

function derivationsOf(part: Part, form: Form): Derivation[] {
  const found: Derivation[] = [];
  for (let at = firstDerivation(part); at < derivationsEnd(part); at = nextAfter(at))
    if (stepOf(at) === form) found.push(at);
  return found;
}
