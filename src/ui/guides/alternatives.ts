import type { Text } from '../../core/message.ts';
import { enumerated, message } from '../../core/message.ts';

/** A choice among phrases, which are long enough to want a comma before the "or". */
export function alternatives(phrases: readonly Text[]): Text {
  return message('guide.alternatives', { first: enumerated(phrases.slice(0, -1)), last: phrases.slice(-1) });
}
