import type { Skill, Topic } from '../../../game/workshop.ts';
import type { Operator } from '../../../math/expression.ts';
import { OPERATORS } from '../../../math/operators.ts';
import { keepsTo, RATIONALS, type Working, workingOf } from '../../kit/skills.ts';
import { allows, isOperator, isWithin } from '../../kit/topic.ts';
import { type Cells, DIGITS, GUESS_OPERATORS, stepsOf } from '../rules/line.ts';

export function workingOfLine(cells: Cells): Working {
  return workingOf(stepsOf(cells), RATIONALS);
}

export function signsIn(topic?: Topic): string[] {
  return GUESS_OPERATORS.filter((operator) => !topic || allows(topic, operator)).map(symbolOf);
}

function symbolOf(operator: Operator): string {
  return OPERATORS[operator].symbol;
}

/**
 * A line with the skill has a sign from each list. Its target is whole and positive, so what has gone below zero must be
 * added to, and a fraction must be multiplied.
 */
function signsNeededFor(skill: Skill): Operator[][] {
  if (isOperator(skill)) return [[skill]];
  const needed: Record<typeof skill, Operator[][]> = {
    precedence: [
      ['add', 'subtract'],
      ['multiply', 'divide'],
    ],
    negatives: [['subtract'], ['add']],
    fractions: [['divide'], ['multiply']],
    decimals: [[]],
  };
  return needed[skill];
}

/** A quick test that every answer on the topic passes. It goes by symbols alone, so an answer's arrangements fare alike. */
export function looksOnTopic(topic: Topic): (cells: Cells) => boolean {
  const signs = signsIn(topic);
  const oneOf = (symbols: readonly string[]): string => `[${symbols.join('')}]`;
  const needed = topic.needs
    .flatMap(signsNeededFor)
    .map((operators) => `(?=.*${oneOf(operators.map(symbolOf).filter((sign) => signs.includes(sign)))})`);
  const digits = DIGITS.filter((digit) => isWithin(Number(digit), topic.numbers));
  const pattern = new RegExp(`^${needed.join('')}${oneOf([...signs, ...digits])}+$`);
  return (cells) => pattern.test(cells);
}

/** Those arrangements of an answer that suit the topic, once it looks to. Any of them wins, so all must have what it needs. */
export function onTopic(arrangements: readonly Cells[], topic: Topic): readonly Cells[] {
  const hasNeeds = (cells: Cells): boolean => {
    const { skills } = workingOfLine(cells);
    return topic.needs.every((need) => skills.has(need));
  };
  return arrangements.every(hasNeeds) ? arrangements.filter((cells) => keepsTo(topic, workingOfLine(cells))) : [];
}
