import { message } from '../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../core/refusal.ts';
import type { Filters } from '../game/workshop.ts';
import { RULES } from '../games/parts.ts';
import type { Puzzle } from '../games/registry.ts';
import type { Slot } from '../games/slots.ts';
import { topicFault, withWhatToLoosen } from '../games/teaching.ts';
import { slotLabel } from '../language/names.ts';
import { Sightings } from './sightings.ts';
import type { RunJob } from './table.ts';

export interface Series extends Slot {
  readonly count: number;
  readonly seed: string;
  readonly filters?: Filters;
}

export interface SeriesOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, total: number) => void;
  /** How many jobs to keep under way. It does not change the result. */
  readonly atOnce?: number;
}

const MAX_COUNT = 10_000;
/** Repeats in a row, for each puzzle made so far, after which there is taken to be no new one. */
const PATIENCE = 5;
/** A generator may miss a narrow topic by chance, but not this often in a row. */
const MAX_MISSES = { beforeAny: 2, afterOne: 4 };

/** Different verified puzzles, the same ones for the same seed. */
export async function generateSeries(
  runJob: RunJob,
  series: Series,
  options: SeriesOptions = {},
): Promise<Puzzle[] | Refusal> {
  const made = topicFault(series, series.filters) ?? (await collect(runJob, series, options));
  return isRefusal(made) && made.code === 'nothing-fits' ? withWhatToLoosen(made, series, series.filters) : made;
}

async function collect(
  runJob: RunJob,
  { game, level, count, seed, filters }: Series,
  { signal, onProgress, atOnce = 1 }: SeriesOptions,
): Promise<Puzzle[] | Refusal> {
  if (count > MAX_COUNT) return refuse('limit', message('job.tooManyPuzzles', { most: MAX_COUNT }));
  const rules = await RULES.load(game);
  const puzzles = new Map<string, Puzzle>();
  const make = async (index: number): Promise<Puzzle | Refusal> => {
    const drawn = await runJob('generate', { game, level, filters, seed: `${seed}/${index}` }, { signal });
    if (isRefusal(drawn) || puzzles.has(rules.fingerprint(drawn))) return drawn;
    const checked = await runJob('verifyUnrated', rules.draftOf(drawn), { signal });
    return isRefusal(checked) ? checked : checked.puzzle;
  };

  const tooFew = (found: number): Refusal =>
    refuse('nothing-fits', message('job.tooFewPuzzles', { found, slot: slotLabel({ game, level }) }));
  const supply = count > 1 ? await runJob('supply', { game, level, filters, count }, { signal }) : undefined;
  if (isRefusal(supply)) return supply;
  // With none at all, the generator's own refusal says why.
  if (supply && supply < count) return tooFew(supply);

  const sightings = new Sightings();
  const underWay: Promise<Puzzle | Refusal>[] = [];
  let started = 0;
  let repeats = 0;
  let misses = 0;
  while (puzzles.size < count) {
    while (underWay.length < Math.min(atOnce, count - puzzles.size)) underWay.push(make(started++));
    const [next] = underWay.splice(0, 1);
    const puzzle = await next;
    if (isRefusal(puzzle)) {
      if (puzzle.code !== 'nothing-fits') return puzzle;
      if (supply !== 0 && ++misses < MAX_MISSES[puzzles.size > 0 ? 'afterOne' : 'beforeAny']) continue;
      return puzzles.size > 0 ? tooFew(puzzles.size) : puzzle;
    }
    misses = 0;
    const fingerprint = rules.fingerprint(puzzle);
    repeats = puzzles.has(fingerprint) ? repeats + 1 : 0;
    if (repeats === 0) {
      puzzles.set(fingerprint, puzzle);
      onProgress?.(puzzles.size, count);
    }
    sightings.add(fingerprint);
    const hasRunDry = repeats > 20 + PATIENCE * puzzles.size || sightings.mostThereCanBe() < count;
    if (!supply && hasRunDry) return tooFew(puzzles.size);
  }
  return [...puzzles.values()];
}
