import { seededRandom } from '../../../core/random.ts';
import type { Played } from '../../../game/tutor.ts';
import type { GuessPuzzle } from '../puzzle.ts';
import { hardModeFault } from '../rules/hard-mode.ts';
import { type Cells, identityIn, printCells } from '../rules/line.ts';
import { patternCount, patternOf } from '../rules/marks.ts';
import { guessRules } from '../rules/rules.ts';
import { allGuesses, answersFor, equationsFor, groupRearrangements, guessCount, randomGuess } from './pool.ts';

/** A level with more guesses than this has a sample of them tried. */
const MAX_GUESSES_TRIED = 16_000;
/** A sample's size, and how many markings it may take: a row then costs a phone well under a second. */
const MAX_SAMPLE = 2_000;
const MAX_MARKINGS = 1_500_000;

export interface Narrowing {
  /** As a move: `(2+5)*3`. */
  readonly guess: string;
  /** How many equations are still possible after it: 1 after a win. */
  readonly after: number;
  /** How many it leaves on average, over every answer that was possible. */
  readonly average: number;
}

export interface ReviewedGuess extends Narrowing {
  readonly before: number;
  /** The guess with the lowest average, which may be the player's own. */
  readonly best: Narrowing;
  /** Only some guesses were tried, so there may be a better one than `best`. Every figure is still exact. */
  readonly isSampled: boolean;
}

/** The equations that could still be the answer, and how a guess would split them. */
class Candidates {
  private readonly all: readonly Cells[];
  /** For each guess that could win, the positions of the candidates that it wins against. */
  private readonly beaten = new Map<Cells, readonly number[]>();
  private readonly patterns = new Map<Cells, Uint16Array>();
  private readonly sizes: Uint32Array;

  /** `winning` holds the guesses that make the target, in groups that win against the same answers. */
  constructor(all: readonly Cells[], winning: readonly (readonly Cells[])[]) {
    this.all = all;
    this.sizes = new Uint32Array(patternCount(all[0]));
    const positions = new Map(all.map((cells, position) => [cells, position]));
    for (const group of winning) {
      const beaten = group.flatMap((cells) => positions.get(cells) ?? []);
      for (const guess of group) this.beaten.set(guess, beaten);
    }
  }

  /** Those that would have shown the player what the answer did. */
  after(guess: Cells, answer: Cells): readonly Cells[] {
    const beaten = this.beaten.get(guess)?.map((position) => this.all[position]) ?? [];
    if (beaten.includes(answer)) return [answer];
    const pattern = patternOf(guess, answer);
    return this.all.filter((candidate) => !beaten.includes(candidate) && patternOf(guess, candidate) === pattern);
  }

  /** The number left by `guess`, summed over every candidate as the answer. It stops counting at `enough`. */
  totalLeft(guess: Cells, enough = Number.POSITIVE_INFINITY): number {
    // Digits and operators are marked independently, so on Standard 1,000 + 16 lists of patterns serve every guess.
    const digits = this.patternsOf(guess.replace(/\D/g, ' '));
    const signs = this.patternsOf(guess.replace(/\d/g, ' '));
    const beaten = this.beaten.get(guess);
    const sizes = this.sizes.fill(0);
    let total = 0;
    for (let position = 0; position < digits.length && total < enough; position++) {
      // A group that grows from n to n + 1 leaves (n + 1)² − n² more.
      total += beaten?.includes(position) ? 1 : 2 * sizes[digits[position] | signs[position]]++ + 1;
    }
    return total;
  }

  /** The first of the guesses that leave the fewest. */
  narrowest(guesses: readonly Cells[]): Cells {
    let [best] = guesses;
    let least = Number.POSITIVE_INFINITY;
    for (const guess of guesses) {
      const total = this.totalLeft(guess, least);
      if (total < least) [best, least] = [guess, total];
      if (least === this.all.length) break;
    }
    return best;
  }

  private patternsOf(part: Cells): Uint16Array {
    let patterns = this.patterns.get(part);
    if (!patterns) {
      patterns = new Uint16Array(this.all.map((candidate) => patternOf(part, candidate)));
      this.patterns.set(part, patterns);
    }
    return patterns;
  }
}

/** For each guess of a game, what it achieved, and the best that could have been done without knowing the answer. */
export function reviewGuess({ puzzle, moves, settings }: Played<GuessPuzzle>): ReviewedGuess[] {
  const { answer, rows, hardMode, exactOrder } = moves.reduce(
    (state, move) => guessRules.play(state, move).state,
    guessRules.start(puzzle, settings),
  );
  const equations = equationsFor(puzzle);
  const winning = exactOrder ? equations.map((cells) => [cells]) : groupRearrangements(equations);
  // Players know that an answer has no identity, unless the rules of a puzzle from a link tell them otherwise.
  let possible = identityIn(answer.cells) ? equations : answersFor(puzzle).flat();
  const isExhaustive = guessCount(puzzle.level) <= MAX_GUESSES_TRIED;
  // Seeded by what the player knows, so that the advice cannot lean toward the answer.
  const random = seededRandom(`${puzzle.target}`);
  let allowed = isExhaustive
    ? allGuesses(puzzle.level)
    : Array.from({ length: MAX_SAMPLE }, () => randomGuess(puzzle.level, random));

  return rows.map((row) => {
    const candidates = new Candidates(possible, winning);
    const before = possible.length;
    const narrowing = (guess: Cells): Narrowing => ({
      guess: printCells(guess, 'ascii'),
      after: candidates.after(guess, answer.cells).length,
      average: candidates.totalLeft(guess) / before,
    });
    const half = Math.ceil(Math.min(MAX_SAMPLE, MAX_MARKINGS / before) / 2);
    const [hopeful, others] = isExhaustive
      ? [possible, allowed]
      : [before > half ? Array.from({ length: half }, () => random.pick(possible)) : possible, allowed.slice(0, half)];
    // On a tie, prefer a guess that could win, and then what was played.
    const own = possible.includes(row.cells) ? [row.cells] : [];
    const best = narrowing(candidates.narrowest([...own, ...hopeful, row.cells, ...others]));
    possible = candidates.after(row.cells, answer.cells);
    if (hardMode) allowed = allowed.filter((guess) => !hardModeFault(guess, row));
    // Nothing beats a guess that always leaves one.
    return { ...narrowing(row.cells), before, best, isSampled: !isExhaustive && best.average > 1 };
  });
}
