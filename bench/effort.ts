import { orThrow } from '../src/core/refusal.ts';
import { easiestOrder, effortOf } from '../src/effort/solution.ts';
import { solveTiles } from '../src/games/tiles/workshop/solve.ts';
import type { Expression } from '../src/math/expression.ts';
import { parseExpression } from '../src/math/parse.ts';
import { findIdeas } from '../src/search/queries.ts';
import { COUNTDOWN, countdownSelections } from '../tests/support/selections.ts';
import { type Row, timeWarm } from './measure.ts';

function timeEach(job: string, ideas: readonly Expression[], work: (idea: Expression) => unknown): Row {
  const milliseconds = timeWarm(() => ideas.map((idea) => work(idea)));
  return {
    job: `${job}, ${ideas.length} of them`,
    result: `${((milliseconds * 1000) / ideas.length).toFixed(1)} µs each`,
  };
}

export async function run(): Promise<Row[]> {
  const countdown = countdownSelections()
    .filter((_, index) => index % 100 === 0)
    .flatMap((tiles, index) => findIdeas(tiles, 101 + ((index * 337) % 899), COUNTDOWN));
  const { solutions } = solveTiles({ tiles: [2, 3, 4, 6, 9, 11, 14], target: 738, operators: 'all', maxTiles: 4 });
  const advanced = solutions.map((text) => orThrow(parseExpression(text)));
  return [
    timeEach('Effort of a Countdown idea', countdown, effortOf),
    timeEach('Easiest order of a Countdown idea', countdown, easiestOrder),
    timeEach('Effort of a Tiles solution with all operators', advanced, effortOf),
  ];
}
