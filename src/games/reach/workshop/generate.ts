import { message } from '../../../core/message.ts';
import type { Random } from '../../../core/random.ts';
import { catchRefusal, isRefusal, type Refusal, refuse } from '../../../core/refusal.ts';
import type { Filters, Range, Topic } from '../../../game/workshop.ts';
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

/** What a topic's numbers leave of the level's pack. Nothing if that is too little to deal from. */
function packWithin(level: ReachLevel, numbers?: Range): number[] {
  const { pack, tileCount } = LEVELS[level];
  const left = pack.filter((face) => isWithin(face, numbers));
  return left.length < 2 * tileCount ? [] : left;
}

/** From the level's own pack if it can be, with the large tiles first. */
function deal(level: ReachLevel, random: Random, { numbers }: Filters): number[] {
  const { tileCount } = LEVELS[level];
  const left = packWithin(level, numbers);
  if (numbers && left.length === 0) {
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

/** Every choice of so many faces, with repeats, in the order given. */
function handsOf(faces: readonly number[], size: number): number[][] {
  if (size === 0) return [[]];
  return faces.flatMap((face, place) => handsOf(faces.slice(place), size - 1).map((rest) => [face, ...rest]));
}

/**
 * Every puzzle that could be dealt for a topic, where those are few: with one target, Four has at most 1,820. Trying them
 * all is quicker than dealing until a narrow topic's handful have each come often.
 */
function listedDeals(level: ReachLevel, topic?: Topic): ReachPuzzle[] | undefined {
  if (level !== 'four' || !topic) return undefined;
  const { from: target, to } = topic.targets ?? LEVELS.four.targets;
  const faces = [...new Set(packWithin(level, topic.numbers))];
  if (target !== to || faces.length === 0) return undefined;
  return handsOf(faces, LEVELS.four.tileCount).map((tiles) => ({ game: 'reach', level, tiles, target }));
}

/** Whether a deal makes a puzzle, and the work that it took to tell. */
function assess(puzzle: ReachPuzzle, topic?: Topic): { readonly suits: boolean; readonly work: number } {
  const isNarrowed = isNarrowing(topic ?? {});
  if (isGiveaway(puzzle, isNarrowed)) return { suits: false, work: 0 };
  const ideas = ideasOf(roundOf(puzzle));
  const suits = isFit(puzzle, ideas, isNarrowed) && (!topic || isOnTopic(puzzle, ideas, topic));
  return { suits, work: WORK_PER_ROUND[puzzle.level] + ideas.length };
}

export function reachSupply(level: ReachLevel, asked: Filters | undefined, enough: number): number | undefined {
  const topic = topicOf(asked);
  if (topic && lacksWhatIsNeeded(level, topic)) return 0;
  const deals = listedDeals(level, topic);
  let found = 0;
  const counted = catchRefusal(() => deals?.some((puzzle) => assess(puzzle, topic).suits && ++found === enough));
  return deals && !isRefusal(counted) ? found : undefined;
}

export function generateReach(level: ReachLevel, random: Random, asked?: Filters): ReachPuzzle | Refusal {
  const { from, to } = LEVELS[level].targets;
  const topic = topicOf(asked);
  const filters: Filters = topic ?? {};
  const nothing = refuse('nothing-fits', message('reach.nothingFits'));
  if (topic && lacksWhatIsNeeded(level, topic)) return nothing;
  const listed = listedDeals(level, topic);
  return catchRefusal(() => {
    if (listed) {
      const puzzle = random.shuffled(listed).find((one) => assess(one, topic).suits);
      return puzzle ? { ...puzzle, tiles: random.shuffled(puzzle.tiles) } : nothing;
    }
    for (let deals = 0, spent = 0; deals < MAX_DEALS && spent < MAX_TOPIC_WORK; deals++) {
      const tiles = deal(level, random, filters);
      const target = isNarrowing(filters) ? topicTarget(level, tiles, random, filters) : random.between(from, to);
      if (target === undefined || !tiles.every((face) => isWithin(face, filters.numbers))) continue;
      const puzzle: ReachPuzzle = { game: 'reach', level, tiles, target };
      const { suits, work } = assess(puzzle, topic);
      if (suits) return puzzle;
      if (topic) spent += work;
    }
    return nothing;
  });
}
