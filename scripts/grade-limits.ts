import { seededRandom } from '../src/core/random.ts';
import { orThrow } from '../src/core/refusal.ts';
import { rate } from '../src/game/rating.ts';
import { gameOf } from '../src/games/registry.ts';
import { SLOTS, slotId } from '../src/games/slots.ts';

/*
 * Rates a sample of each slot's generator, and prints the grade limits that would share it out as a week needs.
 *
 *   npx tsx scripts/grade-limits.ts [COUNT] [GAME or SLOT]
 */

const SEVENTHS = [1, 2, 3, 5, 6];
const [count = '700', only = ''] = process.argv.slice(2);

for (const slot of SLOTS.filter((each) => slotId(each).startsWith(only))) {
  const { generate, rater } = await gameOf(slot.game).workshop();
  if (!rater) continue;
  const before = process.cpuUsage();
  const ratings = Array.from({ length: Number(count) }, (_, index) =>
    rate(rater, orThrow(generate(slot.level, seededRandom(`grades/${index}`)))),
  );
  const milliseconds = Math.round(process.cpuUsage(before).user / 1000 / ratings.length);
  const sorted = ratings.map(({ difficulty }) => difficulty).sort((a, b) => a - b);
  const percentBelow = (limit: number): number => (100 * sorted.indexOf(limit)) / sorted.length;
  const nearest = (percent: number): number =>
    sorted.reduce((a, b) => (Math.abs(percentBelow(b) - percent) < Math.abs(percentBelow(a) - percent) ? b : a));
  const limits = SEVENTHS.map((sevenths) => nearest((100 * sevenths) / 7));
  const shares = [1, 2, 3, 4, 5, 6].map((wanted) =>
    Math.round((100 * ratings.filter(({ grade }) => grade === wanted).length) / ratings.length),
  );
  console.log(
    `${slotId(slot)}: ${milliseconds} ms each, from ${sorted[0]} to ${sorted.at(-1)}, median ${sorted[sorted.length >> 1]}; ` +
      `best limits [${limits.join(', ')}]; the present ones give ${shares.join('%, ')}%`,
  );
}
