/** The number of puzzles not yet seen is judged only once this many have come just twice. */
const MIN_PAIRS = 8;
/** Some puzzles come far less often than others, so that number may be several times too low. */
const UNSEEN_MARGIN = 10;

/** Tells from how often puzzles come again that there are far fewer than are wanted, long before the last is found. */
export class Sightings {
  private readonly times = new Map<string, number>();
  /** How many puzzles have come once, twice, and so on. */
  private readonly puzzlesBy: number[] = [];
  private draws = 0;

  add(fingerprint: string): void {
    const before = this.times.get(fingerprint) ?? 0;
    this.times.set(fingerprint, before + 1);
    if (before > 0) this.puzzlesBy[before - 1]--;
    this.puzzlesBy[before] = (this.puzzlesBy[before] ?? 0) + 1;
    this.draws++;
  }

  /** By Chao's estimate of the unseen, once a new puzzle has become less likely than an old one. */
  mostThereCanBe(): number {
    const [singles = 0, pairs = 0] = this.puzzlesBy;
    if (pairs < MIN_PAIRS || 2 * singles > this.draws) return Number.POSITIVE_INFINITY;
    return this.times.size + (UNSEEN_MARGIN * (singles + 1) ** 2) / (2 * pairs);
  }
}
