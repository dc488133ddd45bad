import type { Random } from '../../../core/random.ts';
import type { Range, Topic } from '../../../game/workshop.ts';
import { allows, allowsFractions, isWithin, overlap } from '../../kit/topic.ts';
import type { Choice } from '../rules/keypad.ts';
import { MASTER } from '../rules/quantity.ts';
import { FRACTIONS, inOrder, keysOf, ROOTS } from './generate.ts';
import { DECIMAL_FAMILIES } from './patterns.ts';

const USUAL_NUMBERS: Range = { from: 1, to: 12 };
const LARGEST_NUMBERS: Range = { from: -9999, to: 9999 };
const SQUARES: readonly number[] = [4, 9, 16, 25, 36, 49, 64, 81, 100];
const DECIMALS = DECIMAL_FAMILIES.map(keysOf);
const MIN_KEYS = 4;
const SPECIAL_KEYS = 4;
const DRAWS = 30;

/** A Master keypad with what the topic needs, and nothing that it rules out. Nothing if there are too few keys. */
export function drawTopicKeys(pattern: string, random: Random, topic: Topic, targets: Range): string[] | undefined {
  const special = specialKeys(pattern, random, topic);
  const size = Math.max(random.between(6, 7), special.length + 2);
  const keys = [...special, ...keysOf(drawWholes(size - special.length, random, topic, targets).map(String))];
  const different = [...new Map(keys.map((key) => [key.text, key])).values()];
  return different.length < MIN_KEYS ? undefined : inOrder(different);
}

function specialKeys(pattern: string, random: Random, topic: Topic): Choice[] {
  const { needs, numbers, noFractions, operators } = topic;
  const draw = (keys: readonly Choice[]): Choice[] =>
    random.shuffled(keys.filter(({ quantity }) => isWithin(MASTER.toNumber(quantity), numbers))).slice(0, SPECIAL_KEYS);
  const roots = pattern.includes('√') ? keysOf(SQUARES.map(String)) : noFractions ? [] : random.pick(ROOTS);
  const needed = [
    needs.includes('root') && roots,
    needs.includes('fractions') && random.pick(FRACTIONS),
    needs.includes('decimals') && random.pick(DECIMALS),
  ];
  if (needed.some(Boolean)) return needed.flatMap((keys) => draw(keys || []));
  // With no word on operators, the level keeps its own character.
  const usual = [allowsFractions(topic) && random.pick(FRACTIONS), !operators && roots].filter((keys) => !!keys);
  return usual.length > 0 && !topic.topic ? draw(random.pick(usual)) : [];
}

/** Keys drawn at random from a wide range seldom reach one target twice, so some come with the partner that does. */
function drawWholes(count: number, random: Random, topic: Topic, targets: Range): number[] {
  const usual = topic.needs.includes('negatives') ? { from: -9, to: 9 } : USUAL_NUMBERS;
  const asked = overlap(LARGEST_NUMBERS, topic.numbers ?? usual);
  const numbers = topic.noNegatives ? { ...asked, from: Math.max(1, asked.from) } : asked;
  const aim = random.between(targets.from, targets.to);
  const keys = new Set<number>();
  const add = (key: number): void => {
    if (keys.size < count && key !== 0 && Number.isInteger(key) && isWithin(key, numbers)) keys.add(key);
  };
  for (let draws = 0; draws < DRAWS && keys.size < count; draws++) {
    const key = random.between(numbers.from, numbers.to);
    add(key);
    if (keys.size < MIN_KEYS) add(allows(topic, 'add') ? aim - key : allows(topic, 'subtract') ? aim + key : aim / key);
  }
  return [...keys];
}
