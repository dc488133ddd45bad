import { worded } from '../language/say.ts';
import type { Text } from './message.ts';

/** A stretch of the text that somebody typed: `start` is included, `end` is not. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** An expected "no". It is plain data, so it survives the trip back from a worker. */
export interface Refusal<Code extends string = string> {
  readonly refused: true;
  readonly code: Code;
  readonly message: Text;
  readonly span?: Span;
}

export function refuse<Code extends string>(code: Code, message: Text, span?: Span): Refusal<Code> {
  return span ? { refused: true, code, message, span } : { refused: true, code, message };
}

export function isRefusal(value: unknown): value is Refusal {
  return !!(value as Partial<Refusal> | undefined)?.refused;
}

/** A refusal as an exception, for the edges (library, command line) and for leaving a deep recursion. */
export class RefusalError extends Error {
  override readonly name = 'RefusalError';
  /** With its message in words. */
  readonly refusal: Refusal & { readonly message: string };
  declare readonly cause: Refusal;

  constructor(refusal: Refusal) {
    super(worded(refusal.message), { cause: refusal });
    this.refusal = { ...refusal, message: this.message };
  }
}

export function orThrow<Value>(result: Value | Refusal): Value {
  if (isRefusal(result)) throw new RefusalError(result);
  return result;
}

/** Runs `work`, and turns a thrown refusal back into a value. */
export function catchRefusal<Value>(work: () => Value): Value | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof RefusalError) return error.cause;
    throw error;
  }
}
