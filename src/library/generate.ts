import { type Message, message } from '../core/message.ts';
import { orThrow, RefusalError, refuse } from '../core/refusal.ts';
import type { Filters, Range } from '../game/workshop.ts';
import { withOptions } from '../games/kit/options.ts';
import { parseOperators } from '../games/kit/topic.ts';
import { slotNamed } from '../games/parts.ts';
import type { GameId, Puzzle } from '../games/registry.ts';
import { generateSeries } from '../jobs/series.ts';
import { runJobHere } from '../jobs/table.ts';

export type PuzzleOf<Game extends GameId> = Extract<Puzzle, { readonly game: Game }>;

export interface GenerateQuery<Game extends GameId = GameId> extends Omit<Filters, 'operators'> {
  readonly game: Game;
  /** The game's first unless given. */
  readonly level?: PuzzleOf<Game>['level'];
  /** 1 unless given. */
  readonly count?: number;
  /** The same seed gives the same puzzles, here and on the command line. Random unless given. */
  readonly seed?: string | number;
  /** Those that may appear, by sign or name: `['+', '-']` or `'add, subtract'`. */
  readonly operators?: readonly string[] | string;
}

function demand(isSound: boolean, otherwise: Message): void {
  if (!isSound) throw new RefusalError(refuse('option', otherwise));
}

function isRange(range: Range): boolean {
  return Number.isSafeInteger(range?.from) && Number.isSafeInteger(range.to) && range.from <= range.to;
}

function filtersIn({ operators, ...filters }: Omit<GenerateQuery, 'game'>): Filters {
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
  return { ...filters, operators: operators === undefined ? undefined : orThrow(parseOperators(`${operators}`)) };
}

async function generate({ game, level, count = 1, seed = Math.random(), ...topic }: GenerateQuery): Promise<Puzzle[]> {
  const slot = orThrow(slotNamed(`${game ?? ''}`, level === undefined ? undefined : `${level}`));
  demand(Number.isInteger(count) && count >= 1, message('library.notCount', { option: 'count', least: 1 }));
  demand(typeof seed === 'string' || Number.isFinite(seed), message('library.notText', { option: 'seed' }));
  return orThrow(await generateSeries(runJobHere, { ...slot, count, seed: `${seed}`, filters: filtersIn(topic) }));
}

export const generatePuzzles = withOptions(generate, {
  game: true,
  level: true,
  count: true,
  seed: true,
  operators: true,
  numbers: true,
  targets: true,
  noNegatives: true,
  noFractions: true,
});
