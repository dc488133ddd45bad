import { message } from '../../../core/message.ts';
import type { Random } from '../../../core/random.ts';
import { catchRefusal, isRefusal, type Refusal, refuse } from '../../../core/refusal.ts';
import type { Filters } from '../../../game/workshop.ts';
import type { Operator } from '../../../math/expression.ts';
import { FOUR_OPERATORS } from '../../../math/operators.ts';
import { integer, toNumber } from '../../../math/rational.ts';
import { isWithin, stepsFitTopic } from '../../kit/topic.ts';
import { type ReachLevel, type ReachPuzzle, roundOf } from '../puzzle.ts';
import { pointsFor } from '../rules/check.ts';
import { stepsOf, takeStep } from '../rules/steps.ts';
import { LARGE_TILES, LEVELS } from './levels.ts';
import { difficultyOfIdeas, ideasOf } from './solve.ts';
import { waysOf } from './ways.ts';

const MAX_DEALS = 1500;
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

/** The ways that an answer key shows must keep to the topic, whatever other ways there are. */
function isFit(puzzle: ReachPuzzle, filters: Filters): boolean {
  const { level, tiles, target } = puzzle;
  const round = roundOf(puzzle);
  const hasTopic = isNarrowing(filters);
  if (tiles.some((face) => (hasTopic ? face === target : pointsFor(round, Math.abs(face - target)) > 0))) return false;
  const ideas = ideasOf(round);
  const { fewestTiles, difficulty } = LEVELS[level];
  if (ideas.length === 0 || ideas[0].tileCount < (hasTopic ? TOPIC_FEWEST_TILES : fewestTiles)) return false;
  if (!isWithin(difficultyOfIdeas(round, ideas), hasTopic ? { ...difficulty, from: 1 } : difficulty)) return false;
  return waysOf(round, ideas).every((way) => stepsFitTopic(stepsOf(way), filters));
}

export function generateReach(level: ReachLevel, random: Random, filters: Filters = {}): ReachPuzzle | Refusal {
  const { from, to } = LEVELS[level].targets;
  return catchRefusal(() => {
    for (let deals = 0; deals < MAX_DEALS; deals++) {
      const tiles = deal(level, random, filters);
      const target = isNarrowing(filters) ? topicTarget(level, tiles, random, filters) : random.between(from, to);
      if (target === undefined || !tiles.every((face) => isWithin(face, filters.numbers))) continue;
      const puzzle: ReachPuzzle = { game: 'reach', level, tiles, target };
      if (isFit(puzzle, filters)) return puzzle;
    }
    return refuse('nothing-fits', message('reach.nothingFits'));
  });
}
