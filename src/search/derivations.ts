import { ATOM } from './forms.ts';
import type { Address, Packed } from './handles.ts';
import { partHeap as heap, pendingHeap as pending } from './memory.ts';
import type { Part, SignedPart } from './parts.ts';
import type { Sign } from './signs.ts';

/**
 * The last step of some of a part's keys, as the address of a record.
 *
 * A chain's step is on magnitudes, so `5 − 3` stands for `3 − 5` and `−5 + 3` as well. The left side of `+` or `×` is
 * the front, and that of `−` is the larger. An atom's step is on signed parts, and has a sign of its own.
 */
export type Derivation = Address<'derivation'>;

/** The form of a chain, or `ATOM` plus the index of one of these. */
export type Step = Packed<'form'>;
const ATOM_STEPS = ['tile', 'modulo', 'power', 'root', 'factorial'] as const;
type AtomStep = (typeof ATOM_STEPS)[number];
export const stepOfAtom = (name: AtomStep): Step => ATOM + ATOM_STEPS.indexOf(name);
export const TILE = stepOfAtom('tile');

const STEP = 0;
const LEFT = 1;
const RIGHT = 2;
/** For a chain, 1 if its left side is the back. For an atom, its sign. */
const FLAG = 3;
const DERIVATION_SIZE = 4;

/** Derivations wait on a stack until their part has them all. An operand that a step does not have is `NONE`. */
export const propose = (step: Step, left: Part | SignedPart, right: Part | SignedPart, flag: number): void => {
  const at = pending.allocate(DERIVATION_SIZE);
  pending.words[at + STEP] = step;
  pending.words[at + LEFT] = left;
  pending.words[at + RIGHT] = right;
  pending.words[at + FLAG] = flag;
};

export const nextAfter = (at: Derivation): Derivation => (at + DERIVATION_SIZE) as Derivation;
export const before = (at: Derivation): Derivation => (at - DERIVATION_SIZE) as Derivation;
export const stepOf = (at: Derivation): Step => heap.words[at + STEP];
export const leftOf = (at: Derivation): Part => heap.words[at + LEFT] as Part;
export const rightOf = (at: Derivation): Part => heap.words[at + RIGHT] as Part;
export const isLeftTheBack = (at: Derivation): boolean => heap.words[at + FLAG] === 1;

export const atomStepOf = (atom: Derivation): AtomStep => ATOM_STEPS[stepOf(atom) - ATOM];
export const operandOf = (atom: Derivation, index: 0 | 1): SignedPart => heap.words[atom + LEFT + index] as SignedPart;
export const signOfAtom = (atom: Derivation): Sign => heap.words[atom + FLAG];
