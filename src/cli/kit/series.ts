import { randomUUID } from 'node:crypto';
import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { orThrow } from '../../core/refusal.ts';
import { GAMES, type Puzzle } from '../../games/registry.ts';
import { slotFor } from '../../games/teaching.ts';
import { worded } from '../../language/say.ts';
import { addFilterOptions, type FilterOptions, filtersOf } from './filters.ts';
import { countingNumber, eitherOf } from './options.ts';
import { progressBar } from './output.ts';

/** Below this many puzzles, starting workers takes longer than they save. */
const WORTH_WORKERS = 60;

export interface SeriesOptions extends FilterOptions {
  readonly level?: string;
  readonly count: number;
  readonly seed?: string;
}

function levelChoices(): string {
  return GAMES.filter(({ levels }) => levels.length > 1)
    .map(({ name, levels }) => `${worded(name)}: ${eitherOf(levels)}`)
    .join('; ');
}

/** The options of a command that makes puzzles. */
export function addSeriesOptions(command: Command, defaultCount: number): Command {
  return addFilterOptions(
    command
      .option('--level <level>', `${levelChoices()} (default: the first that teaches the topic)`)
      .option('--count <n>', 'how many puzzles', countingNumber, defaultCount)
      .option('--seed <text>', 'the same seed gives the same puzzles (default: random)'),
  );
}

export async function makeSeries(game: string | undefined, options: SeriesOptions): Promise<Puzzle[]> {
  const { count, seed = randomUUID() } = options;
  const filters = filtersOf(options);
  const series = { ...orThrow(slotFor(game, options.level, filters)), count, seed, filters };
  const { generateSeries } = await import('../../jobs/series.ts');
  const onProgress = progressBar('Generating');
  if (count < WORTH_WORKERS) {
    const { runJobHere } = await import('../../jobs/table.ts');
    return orThrow(await generateSeries(runJobHere, series, { onProgress }));
  }
  const pool = (await import('../../jobs/pool.ts')).createJobPool();
  try {
    return orThrow(await generateSeries(pool.runJob, series, { onProgress, atOnce: 4 * availableParallelism() }));
  } finally {
    await pool.close();
  }
}
