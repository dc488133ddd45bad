import { type Command, InvalidArgumentError } from 'commander';
import { orThrow } from '../../core/refusal.ts';
import type { Filters, Range } from '../../game/workshop.ts';
import { CONCEPTS, parseOperators, TOPIC_IDS } from '../../games/kit/topic.ts';
import { parseSkills, topicNamed } from '../../games/teaching.ts';
import { wholeNumber } from './options.ts';

export interface FilterOptions extends Pick<Filters, 'topic' | 'operators' | 'needs' | 'numbers' | 'targets'> {
  readonly negatives: boolean;
  readonly fractions: boolean;
}

/** The options that set a teacher's topic. */
export function addFilterOptions(command: Command): Command {
  return command
    .option('--topic <name>', `a named topic: ${TOPIC_IDS.join(', ')}`, (text) => orThrow(topicNamed(text)))
    .option('--operators <list>', 'only these operators, such as "+,-,x" or "add,subtract"', (text) =>
      orThrow(parseOperators(text)),
    )
    .option(
      '--needs <list>',
      `what every puzzle needs: operators, ${CONCEPTS.join(', ')} or nothing (default: the most advanced of --operators)`,
      (text) => orThrow(parseSkills(text)),
    )
    .option('--numbers <range>', 'the range of the numbers given, such as 1-10', range)
    .option('--targets <range>', 'the range of the target, such as 10-50', range)
    .option('--no-negatives', 'no step below zero')
    .option('--no-fractions', 'no step that is a fraction');
}

export function filtersOf({ topic, operators, needs, numbers, targets, negatives, fractions }: FilterOptions): Filters {
  return { topic, operators, needs, numbers, targets, noNegatives: !negatives, noFractions: !fractions };
}

function range(text: string): Range {
  const [, from, to] = /^\s*(-?\d+)\s*(?:\.\.|to|[-–:])\s*(-?\d+)\s*$/.exec(text) ?? [];
  if (!from || Number(from) > Number(to))
    throw new InvalidArgumentError('Give two whole numbers, lowest first, such as 1-10.');
  return { from: wholeNumber(from), to: wholeNumber(to) };
}
