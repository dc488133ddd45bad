/**
 * Every key has exactly one derivation in this grammar, so keys can be counted without being written or compared:
 *
 * - a *term* of a sum is any key but a sum, and a term of a product any key but a product;
 * - a *run* is a term, or a shorter run joined by `+` (or `×`) to the term that has the last of their tiles;
 * - a key is a run of two or more terms, one run less (or over) another, or an *atom*: a tile, or `mod ^ √ !` on keys.
 */
import type { Packed } from './handles.ts';

export const SUM = 0;
export const PRODUCT = 1;

/** A kind of chain. Its number is also its neutral value: 0 for a sum and 1 for a product. */
export type ChainKind = typeof SUM | typeof PRODUCT;
export const KINDS: readonly ChainKind[] = [SUM, PRODUCT];

/** The last step of a key: one of these, by its index, or `ATOM`. */
export type Form = Packed<'form'>;
export const CHAIN_OPERATORS = ['add', 'subtract', 'multiply', 'divide'] as const;
export const ADD: Form = 0;
export const SUBTRACT: Form = 1;
export const MULTIPLY: Form = 2;
export const DIVIDE: Form = 3;
export const ATOM: Form = 4;

export const directForm = (kind: ChainKind): Form => 2 * kind;
export const inverseForm = (kind: ChainKind): Form => 2 * kind + 1;

/** A set of forms, one bit each. */
export type Forms = Packed<'forms'>;
export const ALL_FORMS: Forms = 0b11111;
/** One more bit, beside the forms of a value in a table: some of its keys may be negative. */
export const MAY_BE_NEGATIVE: Forms = 0b100000;

export const only = (form: Form): Forms => 1 << form;
export const termForms = (kind: ChainKind): Forms => ALL_FORMS ^ (0b11 << (2 * kind));
export const runForms = (kind: ChainKind): Forms => ALL_FORMS ^ (0b10 << (2 * kind));
