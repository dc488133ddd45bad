import type { Expression } from '../math/expression.ts';
import { chainIdea, type Idea, leafIdea, PlainWriter } from '../math/idea.ts';
import { RefusalError, refuse } from '../math/refusal.ts';
import { ATOM, type ChainKind, directForm, inverseForm, PRODUCT, SUM } from './forms.ts';
import { NONE } from './handles.ts';
import type { Part, Parts } from './parts.ts';
import type { Tables } from './tables.ts';

export const MAX_IDEAS = 200_000;

/** The terms of a run. */
type Run = readonly Idea[];

/** What is listed of a part so far, by kind of chain. */
interface Lists {
  readonly chains: (readonly Idea[] | undefined)[];
  readonly runs: (readonly Run[] | undefined)[];
}

const OPERATOR_OF = ['add', 'multiply'] as const;
const NO_TERMS: Run = [];

function tooManyIdeas(): never {
  throw new RefusalError(
    refuse('limit', 'These tiles make the target in more ways than the 200,000 that can be listed'),
  );
}

/**
 * Lists the ideas of parts whose steps have no sign. There each key is an idea, but twins and zeros let the grammar
 * reach one idea by several derivations, so each part's chains drop their repeats before they become terms.
 */
export class IdeaLister {
  private readonly tables: Tables;
  private readonly parts: Parts;
  private readonly lists = new Map<Part, Lists>();

  /** The parts to be listed must be derived already. */
  constructor(tables: Tables, parts: Parts) {
    this.tables = tables;
    this.parts = parts;
  }

  /** The plainest form of each idea of these parts that can have the sign. */
  list(wanted: readonly Part[], isNegative: boolean): Expression[] {
    const ideas: Idea[] = [];
    for (const part of wanted) {
      for (const found of [this.termsOf(part, SUM), this.chainsOf(part, SUM)])
        for (const idea of found) ideas.push(idea);
      if (ideas.length > MAX_IDEAS) tooManyIdeas();
    }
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

  private listChains(part: Part, kind: ChainKind): Idea[] {
    const { parts } = this;
    const size = this.tables.values.exact(parts.valueIn(part));
    const found = new Map<string, Idea>();
    const add = (direct: Run, inverse: Run): void => {
      const idea = chainIdea(OPERATOR_OF[kind], size, direct, inverse);
      if (found.set(idea.key, idea).size > MAX_IDEAS) tooManyIdeas();
    };
    for (const run of this.longRunsOf(part, kind)) add(run, NO_TERMS);
    for (let at = parts.firstDerivation(part, inverseForm(kind)); at !== NONE; at = parts.next(at)) {
      const inverses = this.runsOf(parts.right(at), kind);
      for (const direct of this.runsOf(parts.left(at), kind)) for (const inverse of inverses) add(direct, inverse);
    }
    return [...found.values()];
  }
}
