import { randomUUID } from 'node:crypto';
import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { orThrow, RefusalError, refuse } from '../../core/refusal.ts';
import { gameNamed } from '../../games/parts.ts';
import { GAMES, type Puzzle } from '../../games/registry.ts';
import type { Slot } from '../../games/slots.ts';
import { slotsOf } from '../../games/slots.ts';
import { worded } from '../../language/say.ts';
import { addFilterOptions, type FilterOptions, filtersOf } from './filters.ts';
import { countingNumber, eitherOf } from './options.ts';
import { progressBar } from './output.ts';

const MAX_COUNT = 10_000;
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
      .option('--level <level>', `${levelChoices()} (default: the first)`)
      .option('--count <n>', 'how many puzzles', countingNumber, defaultCount)
      .option('--seed <text>', 'the same seed gives the same puzzles (default: random)'),
  );
}

export async function makeSeries(game: string, options: SeriesOptions): Promise<Puzzle[]> {
  const { count, seed = randomUUID() } = options;
  if (count > MAX_COUNT) throw new RefusalError(refuse('limit', 'At most 10,000 puzzles can be made at once'));
  const series = { ...slotNamed(game, options.level), count, seed, filters: filtersOf(options) };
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

function slotNamed(typed: string, level: string | undefined): Slot {
  const { id, name, levels } = orThrow(gameNamed(typed));
  const slot = slotsOf(id).find((candidate) => candidate.level === (level?.toLowerCase() ?? candidate.level));
  const choices = levels.map((other) => other.id).join(', ');
  return slot ?? orThrow<Slot>(refuse('level', `${worded(name)} has no level “${level}”: choose from ${choices}`));
}
