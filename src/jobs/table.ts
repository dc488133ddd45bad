import { seededRandom } from '../core/random.ts';
import { catchRefusal, isRefusal, type Refusal } from '../core/refusal.ts';
import type { Draft } from '../game/fields.ts';
import { type Rating, rate } from '../game/rating.ts';
import type { Played } from '../game/tutor.ts';
import type { Composed, Filters, Topic, Verified, Workshop } from '../game/workshop.ts';
import { loadWorkshop } from '../games/parts.ts';
import type { Puzzle } from '../games/registry.ts';
import type { Slot } from '../games/slots.ts';
import type { IdeasQuestion, TargetsQuestion } from '../games/solver.ts';

async function inWorkshop<Result>(
  game: string,
  work: (workshop: Workshop<Puzzle>) => Result,
): Promise<Result | Refusal> {
  const workshop = await loadWorkshop(game);
  return isRefusal(workshop) ? workshop : work(workshop);
}

/** Fit to publish, with its rating if it has one. */
export interface Checked extends Composed<Verified<Puzzle>> {
  readonly rating?: Rating;
}

/** A puzzle that is too large to rate can still be published. */
function ratingIn({ rater }: Workshop<Puzzle>, puzzle: Puzzle): Rating | undefined {
  const rating = rater && catchRefusal(() => rate(rater, puzzle));
  return isRefusal(rating) ? undefined : rating;
}

function check(workshop: Workshop<Puzzle>, draft: Draft): Checked | Refusal {
  const verified = workshop.verify(draft);
  return isRefusal(verified) ? verified : { ...verified, rating: ratingIn(workshop, verified.puzzle) };
}

/** Everything too heavy for a request or a key press. Inputs and results are plain data. */
export const JOBS = {
  compose: (draft: Draft) => inWorkshop(draft.game, (workshop) => workshop.compose(draft)),
  /** Reading the link here keeps that code, and its words, off the page. */
  async composeLink(fragment: string) {
    const draft = (await import('../formats/read-link.ts')).parseFragment(fragment);
    return isRefusal(draft) ? draft : inWorkshop(draft.game, (workshop) => workshop.compose(draft));
  },
  verify: (draft: Draft) => inWorkshop(draft.game, (workshop) => check(workshop, draft)),
  /** Quicker, for puzzles that are not going to be published. */
  verifyUnrated: (draft: Draft) => inWorkshop(draft.game, (workshop) => workshop.verify(draft)),
  rate: (puzzle: Puzzle) => inWorkshop(puzzle.game, (workshop) => ratingIn(workshop, puzzle)),
  suggestTargets: (draft: Draft) => inWorkshop(draft.game, (workshop) => workshop.suggestTargets(draft)),
  renew: (puzzle: Puzzle) => inWorkshop(puzzle.game, (workshop) => workshop.renew?.(puzzle) ?? puzzle),
  solve: (puzzle: Puzzle) => inWorkshop(puzzle.game, (workshop) => workshop.solve(puzzle)),
  hints: ({ puzzle, moves }: { puzzle: Puzzle; moves: readonly string[] }) =>
    inWorkshop(puzzle.game, (workshop) => workshop.hints(puzzle, moves)),
  generate: ({ game, level, seed, filters }: Slot & { seed: string; filters?: Filters }) =>
    inWorkshop(game, (workshop) => workshop.generate(level, seededRandom(seed), filters)),
  supply: ({ game, level, filters, count }: Slot & { filters?: Filters; count: number }) =>
    inWorkshop(game, (workshop) => workshop.supply?.(level, filters, count)),
  draftWalkthrough: async (puzzle: Puzzle) => (await import('../games/walkthroughs.ts')).draftWalkthrough(puzzle),
  answers: async (puzzle: Puzzle) => (await import('../games/lesson.ts')).answersOf(puzzle),
  lesson: async (puzzle: Puzzle) => (await import('../games/lesson.ts')).lessonOf(puzzle),
  lessonOnTopic: async ({ puzzle, topic }: { puzzle: Puzzle; topic?: Topic }) =>
    (await import('../games/lesson.ts')).lessonOf(puzzle, { topic }),
  /** With no solution left out, for puzzles that the site has published. */
  async wholeLessons(puzzles: readonly Puzzle[]) {
    const { lessonOf } = await import('../games/lesson.ts');
    return Promise.all(puzzles.map((puzzle) => lessonOf(puzzle, { isWhole: true })));
  },
  /** `runReview` knows the type of its result. */
  review: async (played: Played<Puzzle>) => (await import('../games/lesson.ts')).reviewOf(played),
  ideasIn: async ({ puzzle, moves }: { puzzle: Puzzle; moves: readonly string[] }) =>
    (await import('../games/ideas.ts')).ideasIn(puzzle, moves),
  pageOfIdeas: async (asked: IdeasQuestion) => (await import('../games/solver.ts')).pageOfIdeas(asked),
  targetsMade: async (asked: TargetsQuestion) => (await import('../games/solver.ts')).targetsMade(asked),
  parseQueueFile: async (bytes: Uint8Array) => (await import('../formats/queue-file.ts')).parseQueueFile(bytes),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>> | Refusal;

export interface JobOptions {
  readonly signal?: AbortSignal;
  readonly deadlineMs?: number;
}

/** Runs a job somewhere. One that is cancelled is refused with `cancelled`, and one that overruns with `deadline`. */
export type RunJob = <Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  options?: JobOptions,
) => Promise<JobResult<Name>>;

/** Runs a job on this thread, with no deadline: for the workers themselves, and for short commands. */
export const runJobHere: RunJob = (name, input) => (JOBS[name] as (input: unknown) => Promise<never>)(input);
