import { message } from '../../../core/message.ts';
import type { Random } from '../../../core/random.ts';
import { catchRefusal, isRefusal, orThrow, type Refusal, refuse } from '../../../core/refusal.ts';
import type { Range, Topic } from '../../../game/workshop.ts';
import { operationsOf } from '../../../math/expression.ts';
import { type Reading, teaches, workingOf } from '../../kit/skills.ts';
import { allows, isOperator, isWithin, overlap } from '../../kit/topic.ts';
import { hasRoot, wholeOf } from '../explain/numbers.ts';
import type { BlanksLevel, BlanksPuzzle } from '../puzzle.ts';
import { type Filling, stepsOfFilling } from '../rules/filling.ts';
import { MASTER, printQuantity, type Quantity } from '../rules/quantity.ts';
import { readTemplate } from '../rules/read-template.ts';
import { puzzleOf, type Template } from '../rules/template.ts';
import { CONSTANTS, goodSolutionsOf } from './generate.ts';
import { PATTERNS, TOPIC_PATTERNS } from './patterns.ts';
import { MAX_TARGET } from './quality.ts';
import { candidateTargets } from './targets.ts';
import { drawTopicKeys } from './topical-keys.ts';

/** This much work, counted in fillings, decides that nothing fits. */
const MAX_WORK = 120_000;
const WORK_PER_TRY = 150;
const WORK_PER_TARGET = 100;
const TARGETS_PER_TRY = 6;
/** A sheet has many puzzles, so each is short. */
const MAX_BLANKS = 3;
const MAX_WAYS = 5;
/** What a pupil can work out in the head. */
const SHORT_DECIMAL = /\.\d{1,3}$/;

const QUANTITIES: Reading<Quantity> = {
  toNumber: (value) => MASTER.toNumber(value),
  kindOf(value) {
    if (wholeOf(value) !== undefined) return 'whole';
    return hasRoot(value) ? 'root' : SHORT_DECIMAL.test(printQuantity(value)) ? 'decimal' : 'fraction';
  },
  isOrderFixed: true,
};

/** A puzzle for a teacher. It may be plainer than a daily one, and it cannot be finished without the topic. */
export function generateOnTopic(level: BlanksLevel, random: Random, topic: Topic): BlanksPuzzle | Refusal {
  const targets = overlap({ from: topic.targets ? -MAX_TARGET : 1, to: MAX_TARGET }, topic.targets);
  const patterns = targets.from <= targets.to ? patternsFor(level, topic) : [];
  for (let work = 0; patterns.length > 0 && work < MAX_WORK; work += WORK_PER_TRY) {
    const template = drawTemplate(level, random.pick(patterns), random, topic, targets);
    if (!template) continue;
    work += template.keypad.length ** template.blanks;
    const candidates = catchRefusal(() => random.shuffled(candidateTargets(template, targets)));
    for (const candidate of isRefusal(candidates) ? [] : candidates.slice(0, TARGETS_PER_TRY)) {
      work += WORK_PER_TARGET;
      const solutions = catchRefusal(() => goodSolutionsOf(candidate));
      if (solutions && !isRefusal(solutions) && suits(candidate.template, solutions, topic)) {
        return puzzleOf(candidate.template, solutions.length);
      }
    }
  }
  return refuse('nothing-fits', message('blanks.generate.nothingFits', { level }));
}

function patternsFor(level: BlanksLevel, topic: Topic): string[] {
  const { needs } = topic;
  // Where the topic is in the keys, any pattern will do.
  const hasRootKeys = level === 'master' && !topic.noFractions;
  if (level === 'standard' && (needs.includes('fractions') || needs.includes('decimals'))) return [];
  return [...PATTERNS[level], ...TOPIC_PATTERNS].filter((pattern) => {
    const { left, blanks } = orThrow(readTemplate(`${pattern.replace(/n/gi, '1')}=0`));
    const operators = operationsOf(left).map(({ operator }) => operator);
    return (
      blanks <= MAX_BLANKS &&
      operators.every((operator) => allows(topic, operator)) &&
      needs.every((need) => !isOperator(need) || (need === 'root' && hasRootKeys) || operators.includes(need))
    );
  });
}

function drawTemplate(
  level: BlanksLevel,
  pattern: string,
  random: Random,
  topic: Topic,
  targets: Range,
): Template | undefined {
  const constants: number[] = [];
  const left = pattern.replace(/n/gi, (size) => {
    const usual = overlap(CONSTANTS[size], topic.numbers);
    const { from, to } = usual.from < usual.to ? usual : overlap({ from: 1, to: MAX_TARGET }, topic.numbers);
    // Adding 1 is a step, but multiplying by it is none.
    constants.push(random.between(from === 2 && !/[*/^]/.test(pattern) ? 1 : from, to));
    return `${constants.at(-1)}`;
  });
  const areFit = constants.every((value) => value > 0 && isWithin(value, topic.numbers));
  if (!areFit || new Set(constants).size < constants.length) return undefined;
  if (level === 'standard') return orThrow(readTemplate(`${left}=0`));
  const keys = drawTopicKeys(pattern, random, topic, targets);
  const template = keys && readTemplate(`${left}=0`, keys);
  return isRefusal(template) ? undefined : template;
}

/** Standard's keypad always has all ten digits, so there the range of numbers is a matter of the keys that are used. */
function suits(template: Template, solutions: readonly Filling[], topic: Topic): boolean {
  const isInRange = (place: number): boolean =>
    isWithin(MASTER.toNumber(template.keypad[place].quantity), topic.numbers);
  const workings = solutions.map((solution) => workingOf(stepsOfFilling(template, solution), QUANTITIES));
  return solutions.length <= MAX_WAYS && solutions.flat().every(isInRange) && teaches(topic, workings);
}
