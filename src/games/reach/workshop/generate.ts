import { message } from '../../../core/message.ts';
import type { Random } from '../../../core/random.ts';
import { catchRefusal, isRefusal, type Refusal, refuse } from '../../../core/refusal.ts';
import type { Filters, Topic } from '../../../game/workshop.ts';
import { type Expression, type Operator, operationsOf } from '../../../math/expression.ts';
import { FOUR_OPERATORS } from '../../../math/operators.ts';
import { integer, toNumber } from '../../../math/rational.ts';
import { keepsTo, RATIONALS, type Working, workingOf } from '../../kit/skills.ts';
import { allows, isOperator, isWithin, topicOf } from '../../kit/topic.ts';
import { type ReachLevel, type ReachPuzzle, roundOf } from '../puzzle.ts';
import { pointsFor } from '../rules/check.ts';
import { stepsOf, takeStep } from '../rules/steps.ts';
import { LARGE_TILES, LEVELS } from './levels.ts';
import { difficultyOfIdeas, ideasOf, type RatedIdea } from './solve.ts';
import { waysOf } from './ways.ts';

const MAX_DEALS = 1500;
/** Solving this many rounds, and reading this many of their ideas, decides that nothing fits a topic. */
const MAX_TOPIC_WORK = 6000;
const WORK_PER_ROUND: Readonly<Record<ReachLevel, number>> = { six: 60, four: 6 };
/** Chains tried on one deal, in search of a target for a topic. */
const MAX_CHAINS = 20;
/** A topic's few operators or small numbers may not get as far as the usual targets. */
const TOPIC_TARGETS = { from: 10, to: 999 };
const TOPIC_FEWEST_TILES = 3;

/** From the level's own pack, with the large tiles first, unless the topic's numbers leave too little of it. */
function deal(level: ReachLevel, random: Random, { numbers }: Filters): number[] {
  const { pack, tileCount } = LEVELS[level];
  const left = pack.filter((face) => isWithin(face, numbers));
  if (numbers && left.length < 2 * tileCount) {
    return Array.from({ length: tileCount }, () => random.between(Math.max(numbers.from, 1), numbers.to));
  }
  const hand = random.shuffled(left).slice(0, tileCount);
  return [...LARGE_TILES.filter((face) => hand.includes(face)), ...hand.filter((face) => !LARGE_TILES.includes(face))];
}

/** What some of the tiles come to, taken in turn with whichever operators give whole steps. */
function chainValue(tiles: readonly number[], operators: readonly Operator[], random: Random): number {
  const value = tiles
    .map((face) => integer(face))
    .reduce((soFar, face) => {
      const next = takeStep('countdown', random.pick(operators), soFar, face);
      return isRefusal(next) ? soFar : next;
    });
  return toNumber(value);
}

/** A target drawn blindly would seldom suit a topic, so one is built with the topic's operators. */
function topicTarget(level: ReachLevel, tiles: number[], random: Random, filters: Filters): number | undefined {
  if (level === 'four' && !filters.targets) return LEVELS.four.targets.from;
  const { targets = TOPIC_TARGETS } = filters;
  if (targets.from === targets.to) return targets.from;
  const operators = FOUR_OPERATORS.filter((operator) => filters.operators?.includes(operator) ?? true);
  for (let chain = 0; chain < MAX_CHAINS && operators.length > 0; chain++) {
    const length = random.between(LEVELS[level].fewestTiles, tiles.length);
    const target = chainValue(random.shuffled(tiles).slice(0, length), operators, random);
    if (isWithin(target, targets)) return target;
  }
  return undefined;
}

function isNarrowing({ operators, numbers, targets }: Filters): boolean {
  return Boolean(numbers || targets || (operators && FOUR_OPERATORS.some((one) => !operators.includes(one))));
}

function workingOfWay(way: Expression): Working {
  return workingOf(stepsOf(way), RATIONALS);
}

/** The ways in the answer key keep to the topic. Any one way finishes, so each that the sheet allows has what it needs. */
function isOnTopic(puzzle: ReachPuzzle, ideas: readonly RatedIdea[], topic: Topic): boolean {
  const lacksNeed = ({ expression }: RatedIdea): boolean => {
    const { operators, skills } = workingOfWay(expression);
    return operators.every((operator) => allows(topic, operator)) && topic.needs.some((need) => !skills.has(need));
  };
  const suits = (working: Working): boolean =>
    keepsTo(topic, working) && topic.needs.every((need) => working.skills.has(need));
  return !ideas.some(lacksNeed) && waysOf(roundOf(puzzle), ideas).map(workingOfWay).every(suits);
}

/** Whether a tile alone would score. */
function isGiveaway(puzzle: ReachPuzzle, isNarrowed: boolean): boolean {
  const { tiles, target } = puzzle;
  return tiles.some((face) => (isNarrowed ? face === target : pointsFor(roundOf(puzzle), Math.abs(face - target)) > 0));
}

function isPlainSum({ expression }: RatedIdea): boolean {
  return operationsOf(expression).every(({ operator }) => operator === 'add' || operator === 'subtract');
}

function isFit(puzzle: ReachPuzzle, ideas: readonly RatedIdea[], isNarrowed: boolean): boolean {
  const { fewestTiles, difficulty } = LEVELS[puzzle.level];
  if (ideas.length === 0 || ideas[0].tileCount < (isNarrowed ? TOPIC_FEWEST_TILES : fewestTiles)) return false;
  if (!isNarrowed && ideas.some(isPlainSum)) return false;
  return isWithin(difficultyOfIdeas(roundOf(puzzle), ideas), isNarrowed ? { ...difficulty, from: 1 } : difficulty);
}

/** Whether the level's rules have no step of a kind that is needed. */
function lacksWhatIsNeeded(level: ReachLevel, { needs }: Topic): boolean {
  return needs.some((need) =>
    isOperator(need)
      ? !FOUR_OPERATORS.includes(need)
      : need === 'decimals' || (need !== 'precedence' && level === 'six'),
  );
}

export function generateReach(level: ReachLevel, random: Random, asked?: Filters): ReachPuzzle | Refusal {
  const { from, to } = LEVELS[level].targets;
  const topic = topicOf(asked);
  const filters: Filters = topic ?? {};
  const isNarrowed = isNarrowing(filters);
  const nothing = refuse('nothing-fits', message('reach.nothingFits'));
  if (topic && lacksWhatIsNeeded(level, topic)) return nothing;
  return catchRefusal(() => {
    for (let deals = 0, work = 0; deals < MAX_DEALS && work < MAX_TOPIC_WORK; deals++) {
      const tiles = deal(level, random, filters);
      const target = isNarrowed ? topicTarget(level, tiles, random, filters) : random.between(from, to);
      if (target === undefined || !tiles.every((face) => isWithin(face, filters.numbers))) continue;
      const puzzle: ReachPuzzle = { game: 'reach', level, tiles, target };
      if (isGiveaway(puzzle, isNarrowed)) continue;
      const ideas = ideasOf(roundOf(puzzle));
      if (topic) work += WORK_PER_ROUND[level] + ideas.length;
      if (isFit(puzzle, ideas, isNarrowed) && (!topic || isOnTopic(puzzle, ideas, topic))) return puzzle;
    }
    return nothing;
  });
}
