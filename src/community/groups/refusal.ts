import type { Text } from '../../core/message.ts';
import type { GroupRefusalCode } from '../../formats/groups.ts';

/** Thrown, because nearly every refusal must leave a transaction. The API puts it into words. */
export class GroupError extends Error {
  readonly code: GroupRefusalCode;
  /** For `bad-puzzle`: which one, and what its game says of it. */
  readonly fault?: { readonly puzzle: number; readonly reason: Text };

  constructor(code: GroupRefusalCode, fault?: GroupError['fault']) {
    super(code);
    this.code = code;
    this.fault = fault;
  }
}

export function turnAway(code: GroupRefusalCode): never {
  throw new GroupError(code);
}
