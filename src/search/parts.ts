import { canArrange, type Shape, shapeOfTerm } from './arrangement.ts';
import { ATOM, type ChainKind, directForm, type Form, type Forms, inverseForm, PRODUCT, SUM } from './forms.ts';
import { type Address, NONE } from './handles.ts';
import { partHeap as heap } from './memory.ts';
import type { Subset } from './subsets.ts';
import type { Value } from './values.ts';

/** All the keys that make one value from one subset of the tiles, as the address of a record. */
export type Part = Address<'part'>;
/** The last step of some of a part's keys, as the address of a record. */
export type Derivation = Address<'derivation'>;

export const ATOM_STEPS = ['tile', 'modulo', 'power', 'root', 'factorial'] as const;
export type AtomStep = (typeof ATOM_STEPS)[number];

// A part: a count of keys and a list of derivations for each form, a term shape and a list of runs for each kind.
const KEYS = 0;
const DERIVATIONS = 10;
const SUBSET = 15;
const TERM_SHAPES = 16;
const RUNS = 18;
const VALUE = 20;
const PROGRESS = 21;
const PART_SIZE = 22;
/** Parts lie at least 2 to this power words apart. */
const SPACING_BITS = Math.floor(Math.log2(PART_SIZE));
/** `PROGRESS` has a bit for each form that is derived, and then a standing as a run and as a term of each kind. */
const standingShift = (kind: ChainKind, asTerm: boolean): number => ATOM + 1 + 4 * kind + (asTerm ? 2 : 0);

// Whether a part has any key that can stand in some place.
export const UNTRIED = 0;
const UNFIT = 1;
export const FIT = 2;

// A derivation.
const NEXT = 0;
const LEFT = 1;
const RIGHT = 2;
const STEP = 3;

// How many of a part's runs have one shape.
const SHAPE = 1;
const RUN_COUNT = 2;

const SMALL_RECORD = 4;

/** The parts of one search: their derivations, and the counts that follow from those by the grammar of forms.ts. */
export class Parts {
  private readonly start = heap.top;

  /** How many words the parts take up. */
  get size(): number {
    return heap.top - this.start;
  }

  clear(): void {
    heap.truncate(this.start);
  }

  /** `impossible` are the forms known to have no derivation. With a `wholeValue` of NaN it is never a neutral term. */
  create(subset: Subset, value: Value, wholeValue: number, impossible: Forms): Part {
    const part = heap.allocate(PART_SIZE) as Part;
    const { words } = heap;
    words[part + SUBSET] = subset;
    words[part + VALUE] = value;
    words[part + PROGRESS] = impossible;
    words[part + TERM_SHAPES + SUM] = shapeOfTerm(SUM, wholeValue);
    words[part + TERM_SHAPES + PRODUCT] = shapeOfTerm(PRODUCT, wholeValue);
    return part;
  }

  /** A small number that no other part has, for keeping something about each part in an array. */
  indexOf(part: Part): number {
    return (part - this.start) >> SPACING_BITS;
  }

  /** Every part made so far has an index below this. */
  get indexLimit(): number {
    return (this.size >> SPACING_BITS) + 1;
  }

  subsetOf(part: Part): Subset {
    return heap.words[part + SUBSET];
  }

  valueIn(part: Part): Value {
    return heap.words[part + VALUE] as Value;
  }

  termShape(part: Part, kind: ChainKind): Shape {
    return heap.words[part + TERM_SHAPES + kind];
  }

  /** Those of the forms that are not derived yet. The caller must now derive them. */
  claim(part: Part, forms: Forms): Forms {
    const { words } = heap;
    const missing = forms & ~words[part + PROGRESS];
    words[part + PROGRESS] |= missing;
    return missing;
  }

  keyCount(part: Part, forms: Forms): number {
    let count = 0;
    for (let form = 0; form <= ATOM; form++)
      if ((forms >> form) & 1) count += heap.doubles[((part + KEYS) >> 1) + form];
    return count;
  }

  standing(part: Part, kind: ChainKind, asTerm: boolean): number {
    return (heap.words[part + PROGRESS] >> standingShift(kind, asTerm)) & 3;
  }

  /** Records whether the part is fit to be a term, or a run. Call it once, when those forms are derived. */
  settle(part: Part, kind: ChainKind, asTerm: boolean, isAllowed: boolean): boolean {
    const terms = this.termCount(part, kind);
    if (!asTerm && terms > 0) this.addRuns(part, kind, this.termShape(part, kind), terms);
    const { words } = heap;
    const isFit = isAllowed && (asTerm ? terms > 0 : words[part + RUNS + kind] !== NONE);
    words[part + PROGRESS] |= (isFit ? FIT : UNFIT) << standingShift(kind, asTerm);
    return isFit;
  }

  /** The runs of `front`, each lengthened by a term of `back`. */
  addDirect(part: Part, kind: ChainKind, front: Part, back: Part): void {
    const terms = this.termCount(back, kind);
    const termShape = this.termShape(back, kind);
    let keys = 0;
    for (let runs = heap.words[front + RUNS + kind]; runs !== NONE; runs = heap.words[runs + NEXT]) {
      const shape = heap.words[runs + SHAPE] + termShape;
      const count = heap.doubles[(runs + RUN_COUNT) >> 1] * terms;
      this.addRuns(part, kind, shape, count);
      if (canArrange(shape, 0)) keys += count;
    }
    // Kept even with no keys: a run that cannot stand alone may still be one side of a longer chain.
    this.addDerivation(part, directForm(kind), front, back, keys);
  }

  /** Each run of `left`, less (or over) each run of `right`. */
  addInverse(part: Part, kind: ChainKind, left: Part, right: Part): void {
    const { words, doubles } = heap;
    let keys = 0;
    for (let direct = words[left + RUNS + kind]; direct !== NONE; direct = words[direct + NEXT]) {
      for (let inverse = words[right + RUNS + kind]; inverse !== NONE; inverse = words[inverse + NEXT]) {
        if (!canArrange(words[direct + SHAPE], words[inverse + SHAPE])) continue;
        keys += doubles[(direct + RUN_COUNT) >> 1] * doubles[(inverse + RUN_COUNT) >> 1];
      }
    }
    if (keys > 0) this.addDerivation(part, inverseForm(kind), left, right, keys);
  }

  /** An operand that the step does not have is `NONE`. */
  addAtom(part: Part, step: AtomStep, left: Part, right: Part, keys: number): void {
    const derivation = this.addDerivation(part, ATOM, left, right, keys);
    heap.words[derivation + STEP] = ATOM_STEPS.indexOf(step);
  }

  firstDerivation(part: Part, form: Form): Derivation {
    return heap.words[part + DERIVATIONS + form] as Derivation;
  }

  next(derivation: Derivation): Derivation {
    return heap.words[derivation + NEXT] as Derivation;
  }

  left(derivation: Derivation): Part {
    return heap.words[derivation + LEFT] as Part;
  }

  right(derivation: Derivation): Part {
    return heap.words[derivation + RIGHT] as Part;
  }

  atomStep(derivation: Derivation): AtomStep {
    return ATOM_STEPS[heap.words[derivation + STEP]];
  }

  /** A term is an atom, or a chain of the other kind. */
  private termCount(part: Part, kind: ChainKind): number {
    const { doubles } = heap;
    const keys = (part + KEYS) >> 1;
    return doubles[keys + ATOM] + doubles[keys + 2 - 2 * kind] + doubles[keys + 3 - 2 * kind];
  }

  private addDerivation(part: Part, form: Form, left: Part, right: Part, keys: number): Derivation {
    const derivation = heap.allocate(SMALL_RECORD) as Derivation;
    const { words, doubles } = heap;
    words[derivation + NEXT] = words[part + DERIVATIONS + form];
    words[derivation + LEFT] = left;
    words[derivation + RIGHT] = right;
    words[part + DERIVATIONS + form] = derivation;
    doubles[((part + KEYS) >> 1) + form] += keys;
    return derivation;
  }

  private addRuns(part: Part, kind: ChainKind, shape: Shape, count: number): void {
    let runs = heap.words[part + RUNS + kind];
    while (runs !== NONE && heap.words[runs + SHAPE] !== shape) runs = heap.words[runs + NEXT];
    if (runs === NONE) {
      runs = heap.allocate(SMALL_RECORD);
      heap.words[runs + NEXT] = heap.words[part + RUNS + kind];
      heap.words[runs + SHAPE] = shape;
      heap.words[part + RUNS + kind] = runs;
    }
    heap.doubles[(runs + RUN_COUNT) >> 1] += count;
  }
}
