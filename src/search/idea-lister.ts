import { message } from '../core/message.ts';
import { RefusalError, refuse } from '../core/refusal.ts';
import type { Expression } from '../math/expression.ts';
import { chainIdea, type Idea, leafIdea, PlainWriter } from '../math/idea.ts';
import { ALL_FORMS, ATOM, type ChainKind, directForm, inverseForm, PRODUCT, SUM } from './forms.ts';
import { NONE } from './handles.ts';
import type { Part, Parts } from './parts.ts';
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
  private readonly parts: Parts;
  private readonly lists: (Lists | undefined)[];

  /** The parts to be listed must be derived already. */
  constructor(tables: Tables, parts: Parts) {
    this.tables = tables;
    this.parts = parts;
    this.lists = new Array(parts.indexLimit).fill(undefined);
  }

  /** The plainest form of each idea of these parts that can have the sign. */
  list(wanted: readonly Part[], isNegative: boolean): Expression[] {
    if (wanted.reduce((keys, part) => keys + this.parts.keyCount(part, ALL_FORMS), 0) > MAX_KEYS) {
      throw new RefusalError(refuse('limit', message('search.tooManyWays', { most: MAX_KEYS })));
    }
    const ideas = wanted.flatMap((part) => this.termsOf(part, SUM).concat(this.chainsOf(part, SUM)));
    const writer = new PlainWriter({ identities: this.tables.identities });
    return ideas.map((idea) => writer.write(idea, isNegative)).filter((expression) => !!expression);
  }

  private listsOf(part: Part): Lists {
    const index = this.parts.indexOf(part);
    this.lists[index] ??= { chains: [undefined, undefined], runs: [undefined, undefined] };
    return this.lists[index];
  }

  /** A tile, or else the chains of the other kind. */
  private termsOf(part: Part, kind: ChainKind): readonly Idea[] {
    const { parts } = this;
    if (parts.firstDerivation(part, ATOM) === NONE) return this.chainsOf(part, kind === SUM ? PRODUCT : SUM);
    return [leafIdea({ kind: 'numeral', value: this.tables.values.exact(parts.valueIn(part)).numerator })];
  }

  private runsOf(part: Part, kind: ChainKind): readonly Run[] {
    const { runs } = this.listsOf(part);
    runs[kind] ??= [...this.termsOf(part, kind).map((term) => [term]), ...this.longRunsOf(part, kind)];
    return runs[kind];
  }

  private longRunsOf(part: Part, kind: ChainKind): Run[] {
    const { parts } = this;
    const runs: Run[] = [];
    for (let at = parts.firstDerivation(part, directForm(kind)); at !== NONE; at = parts.next(at)) {
      const terms = this.termsOf(parts.right(at), kind);
      for (const front of this.runsOf(parts.left(at), kind)) for (const term of terms) runs.push([...front, term]);
    }
    return runs;
  }

  private chainsOf(part: Part, kind: ChainKind): readonly Idea[] {
    const { chains } = this.listsOf(part);
    chains[kind] ??= this.listChains(part, kind);
    return chains[kind];
  }

  private listChains(part: Part, kind: ChainKind): readonly Idea[] {
    const { parts } = this;
    const runs = this.longRunsOf(part, kind);
    const first = parts.firstDerivation(part, inverseForm(kind));
    if (runs.length === 0 && first === NONE) return NO_TERMS;
    const size = this.tables.values.exact(parts.valueIn(part));
    const found = new Map<string, Idea>();
    const add = (direct: Run, inverse: Run): void => {
      const idea = chainIdea(OPERATOR_OF[kind], size, direct, inverse);
      found.set(idea.key, idea);
    };
    for (const run of runs) add(run, NO_TERMS);
    for (let at = first; at !== NONE; at = parts.next(at)) {
      const inverses = this.runsOf(parts.right(at), kind);
      for (const direct of this.runsOf(parts.left(at), kind)) for (const inverse of inverses) add(direct, inverse);
    }
    return [...found.values()];
  }
}
