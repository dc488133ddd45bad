import { randomUUID } from 'node:crypto';
import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { orThrow, RefusalError, refuse } from '../../core/refusal.ts';
import type { Puzzle, Slot } from '../../games/registry.ts';
import { addFilterOptions, type FilterOptions, filtersOf } from './filters.ts';
import { countingNumber } from './options.ts';
import { progressBar } from './output.ts';

const MAX_COUNT = 10_000;
/** Below this many puzzles, starting workers takes longer than they save. */
const WORTH_WORKERS = 60;

export interface SeriesOptions extends FilterOptions {
  readonly level?: string;
  readonly count: number;
  readonly seed?: string;
}

/** The options of a command that makes puzzles. */
export function addSeriesOptions(command: Command, defaultCount: number): Command {
  return addFilterOptions(
    command
      .option(
        '--level <level>',
        'Tiles: easy, medium, hard or impossible; Blanks: standard or master (default: the first)',
      )
      .option('--count <n>', 'how many puzzles', countingNumber, defaultCount)
      .option('--seed <text>', 'the same seed gives the same puzzles (default: random)'),
  );
}

export async function makeSeries(game: string, options: SeriesOptions): Promise<Puzzle[]> {
  const { count, seed = randomUUID() } = options;
  if (count > MAX_COUNT) throw new RefusalError(refuse('limit', 'At most 10,000 puzzles can be made at once'));
  const series = { ...(await slotNamed(game, options.level)), count, seed, filters: filtersOf(options) };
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

async function slotNamed(game: string, level: string | undefined): Promise<Slot> {
  const { GAMES } = await import('../../games/registry.ts');
  const rules = GAMES.find((candidate) => candidate.game === game.toLowerCase());
  if (!rules)
    throw new RefusalError(
      refuse('game', `“${game}” is not a game: choose from ${GAMES.map((other) => other.game).join(', ')}`),
    );
  const chosen = rules.levels.find((candidate) => candidate === (level?.toLowerCase() ?? candidate));
  if (!chosen)
    throw new RefusalError(
      refuse('level', `${rules.name} has no level “${level}”: choose from ${rules.levels.join(', ')}`),
    );
  return { game: rules.game, level: chosen };
}
