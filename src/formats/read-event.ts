import { type HistoryEvent, isEvent, isRecord } from './events.ts';
import { withoutWords } from './released-hints.ts';

/** The event that a stored or received record holds, in its present form. Nothing if the record is damaged. */
export function readEvent(record: unknown): HistoryEvent | undefined {
  const event = isRecord(record) && record.kind === 'hint' ? withoutWords(record) : record;
  return isEvent(event) ? event : undefined;
}
