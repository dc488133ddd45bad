import type { MessageId, Text, Value } from '../../../core/message.ts';
import type { Topic } from '../../../game/workshop.ts';
import type { Operator } from '../../../math/expression.ts';
import { FOUR_OPERATORS, OPERATORS } from '../../../math/operators.ts';
import { allows, allowsFractions } from '../../kit/topic.ts';
import type { Explanation } from '../explain/explanation.ts';

/** Sentences that name an operation in words. */
const SPOKEN: Partial<Record<Operator, MessageId>> = {
  subtract: 'blanks.argument.subtractFromBoth',
  divide: 'blanks.argument.divideBoth',
};

const NEGATIVE = /−[\d√]/;
const FRACTION = /\d\/\d/;
const DECIMAL = /\d\.\d/;

/** Whether an argument can be followed by a pupil who knows only the topic. */
export function isWithinTopic({ steps }: Explanation, topic: Topic): boolean {
  const foreign = FOUR_OPERATORS.filter((operator) => !allows(topic, operator));
  const isKnown = (part: Value | boolean): boolean => {
    if (Array.isArray(part)) return part.every(isKnown);
    if (typeof part === 'string') {
      return (
        !foreign.some((operator) => part.includes(` ${OPERATORS[operator].symbol} `)) &&
        !(topic.noNegatives && NEGATIVE.test(part)) &&
        (allowsFractions(topic) || !(FRACTION.test(part) || (DECIMAL.test(part) && !topic.needs.includes('decimals'))))
      );
    }
    if (typeof part !== 'object') return true;
    const { id, values = {} } = part as Exclude<Text, string>;
    return !foreign.some((operator) => SPOKEN[operator] === id) && Object.values(values).every(isKnown);
  };
  return steps.every(({ text, table }) => isKnown([text, ...(table?.rows.flat() ?? [])]));
}
