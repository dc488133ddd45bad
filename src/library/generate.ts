import { type Message, message } from '../core/message.ts';
import { orThrow, RefusalError, refuse } from '../core/refusal.ts';
import type { Filters, Range } from '../game/workshop.ts';
import { withOptions } from '../games/kit/options.ts';
import { parseOperators } from '../games/kit/topic.ts';
import type { GameId, Puzzle } from '../games/registry.ts';
import { parseSkills, slotFor, topicNamed } from '../games/teaching.ts';
import { generateSeries } from '../jobs/series.ts';
import { runJobHere } from '../jobs/table.ts';

export type PuzzleOf<Game extends GameId> = Extract<Puzzle, { readonly game: Game }>;

export interface GenerateQuery<Game extends GameId = GameId> extends Omit<Filters, 'operators' | 'needs'> {
  /** It may be left to a named topic. */
  readonly game?: Game;
  /** Unless given, the first that teaches the topic. */
  readonly level?: PuzzleOf<Game>['level'];
  /** 1 unless given. */
  readonly count?: number;
  /** The same seed gives the same puzzles, here and on the command line. Random unless given. */
  readonly seed?: string | number;
  /** Those that may appear, by sign or name: `['+', '-']` or `'add, subtract'`. */
  readonly operators?: readonly string[] | string;
  /** What no puzzle can be finished without: operators, `precedence`, `negatives`, `fractions` or `decimals`. */
  readonly needs?: readonly string[] | string;
}

function demand(isSound: boolean, otherwise: Message): void {
  if (!isSound) throw new RefusalError(refuse('option', otherwise));
}

function isRange(range: Range): boolean {
  return Number.isSafeInteger(range?.from) && Number.isSafeInteger(range.to) && range.from <= range.to;
}

function filtersIn({ topic, operators, needs, ...filters }: Omit<GenerateQuery, 'game'>): Filters {
  for (const option of ['numbers', 'targets'] as const) {
    const range = filters[option];
    demand(
      range === undefined || isRange(range),
      message('library.notRange', { option, example: '{ from: 1, to: 10 }' }),
    );
  }
  for (const option of ['noNegatives', 'noFractions'] as const) {
    demand(typeof (filters[option] ?? false) === 'boolean', message('library.notBoolean', { option }));
  }
  return {
    ...filters,
    topic: topic === undefined ? undefined : orThrow(topicNamed(`${topic}`)),
    needs: needs === undefined ? undefined : orThrow(parseSkills(`${needs}`)),
    operators: operators === undefined ? undefined : orThrow(parseOperators(`${operators}`)),
  };
}

async function generate({ game, level, count = 1, seed = Math.random(), ...topic }: GenerateQuery): Promise<Puzzle[]> {
  const filters = filtersIn(topic);
  const [named, levelNamed] = [game, level].map((name) => (name === undefined ? undefined : `${name}`));
  const slot = orThrow(slotFor(named, levelNamed, filters));
  demand(Number.isInteger(count) && count >= 1, message('library.notCount', { option: 'count', least: 1 }));
  demand(typeof seed === 'string' || Number.isFinite(seed), message('library.notText', { option: 'seed' }));
  return orThrow(await generateSeries(runJobHere, { ...slot, count, seed: `${seed}`, filters }));
}

export const generatePuzzles = withOptions(generate, {
  game: true,
  level: true,
  count: true,
  seed: true,
  topic: true,
  operators: true,
  needs: true,
  numbers: true,
  targets: true,
  noNegatives: true,
  noFractions: true,
});
