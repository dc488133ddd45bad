import type { Topic } from '../../../game/workshop.ts';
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

/** A quick test, by symbols alone, that every answer on the topic passes. */
export function looksOnTopic(topic: Topic): (cells: Cells) => boolean {
  const symbols = new Set([...signsIn(topic), ...DIGITS.filter((digit) => isWithin(Number(digit), topic.numbers))]);
  const needed = topic.needs.filter(isOperator).map(symbolOf);
  return (cells) => needed.every((sign) => cells.includes(sign)) && [...cells].every((symbol) => symbols.has(symbol));
}

/** Those arrangements of one answer that suit the topic. Any of them wins, so all must have what it needs. */
export function onTopic(arrangements: readonly Cells[], topic?: Topic): readonly Cells[] {
  if (!topic) return arrangements;
  const fitting = arrangements.filter(looksOnTopic(topic)).filter((cells) => keepsTo(topic, workingOfLine(cells)));
  const hasNeeds = (cells: Cells): boolean => topic.needs.every((need) => workingOfLine(cells).skills.has(need));
  return fitting.length > 0 && arrangements.every(hasNeeds) ? fitting : [];
}
