/** The search keeps everything as numbers. These types keep the kinds of number apart, and cost nothing at run time. */

declare const kind: unique symbol;

/** The address of a record in a `Heap`. Only the file that lays out a kind of record casts a number to its address. */
export type Address<Kind extends string> = number & { readonly [kind]: Kind };

/** Bits packed in a number. Arithmetic may make one without a cast, but no other kind can stand in for it. */
export type Packed<Kind extends string> = number & { readonly [kind]?: Kind };

/** The address of no record, of any kind. */
export const NONE = 0 as Address<never>;
