import { setTimeout as sleep } from 'node:timers/promises';
import { puzzleId } from '../../formats/puzzle-id.ts';
import type { RunJob } from '../../jobs/table.ts';
import { stockCatalog } from '../../publishing/days/catalog.ts';
import { comingSlots } from '../../publishing/days/lineup.ts';
import { type Release, releaseToday, unfilledSlots } from '../../publishing/days/release.ts';
import { lineupVersion } from '../../publishing/days/set-lineup.ts';
import type { Publisher } from '../../publishing/publisher.ts';
import { movedZone } from '../../publishing/site.ts';
import type { ServerContext } from '../context.ts';
import { waitAtMost } from '../http/wait-at-most.ts';
import { type DaySpan, daySpans } from './day-span.ts';

/** The clock is looked at, rather than a timer set for midnight, because clocks get set and machines sleep. */
const TICK_MS = 1_000;
const TICKS_BETWEEN_RETRIES = 5;
/** A slot that takes longer than this to fill no longer holds back the others. */
const RELEASE_PATIENCE_MS = 20_000;
/** Storing a puzzle in SQLite waits for the disk on the thread that serves visitors, so it is not done too often. */
const STOCKING_PAUSE_MS = 100;

export interface SchedulerOptions {
  /** A publisher whose jobs give way to visitors'. */
  readonly stocker: Publisher;
  readonly catalogDays: number;
  afterRelease(): void;
  /** The site's zone has been changed, by a command or a restore. */
  onZoneChange(timeZone: string): void;
}

export interface Scheduler {
  /** Resolves once today's release has been tried, and starts it if the day has turned unnoticed. */
  released(): Promise<void> | undefined;
  stop(): void;
}

/** Releases at once and at every turn of the day, tries empty slots again, and keeps the catalog stocked. */
export function startScheduler(
  context: ServerContext,
  { stocker, catalogDays, afterRelease, onZoneChange }: SchedulerOptions,
): Scheduler {
  const dayAt = daySpans(context.timeZone);
  let releasedDay: DaySpan | undefined;
  let running: { readonly day: DaySpan; readonly waiting: Promise<void> } | undefined;
  let failure: { readonly day: DaySpan; readonly restUntil: number } | undefined;
  let isStocking = false;
  /** The line-up that the catalog was last stocked for. */
  let stockedFor: string | undefined;
  let stopped = false;

  const report =
    (during: string) =>
    (error: unknown): void => {
      if (!stopped) context.reportError(error, during);
    };

  /** Resolves as soon as the slots are filled, or the attempt has failed. */
  function release(day: DaySpan): Promise<void> {
    return new Promise((resolve) => {
      const onFilled = ({ date, unfilled }: Release): void => {
        releasedDay = day;
        resolve();
        if (stopped) return;
        for (const { slot } of unfilled)
          report('release')(`${puzzleId(date, slot)} could not be filled; the desk says why`);
        afterRelease();
        if (!isStocking) stock();
      };
      releaseToday(context, onFilled).catch(report('release')).finally(resolve);
    });
  }

  async function stock(): Promise<void> {
    isStocking = true;
    const runJob: RunJob = (name, input) => sleep(STOCKING_PAUSE_MS).then(() => stocker.runJob(name, input));
    try {
      stockedFor = lineupVersion(await comingSlots(stocker));
      await stockCatalog({ ...stocker, runJob }, catalogDays);
    } catch (error) {
      report('stocking')(error);
    }
    isStocking = false;
  }

  function run(day: DaySpan): Promise<void> | undefined {
    if (running?.day === day) return running.waiting;
    if (day === failure?.day && performance.now() < failure.restUntil) return undefined;
    const startedAt = performance.now();
    const work = release(day).finally(() => {
      if (running?.day === day) running = undefined;
      // A rest as long as the attempt, so that a slow failure neither holds every request nor takes every worker.
      if (releasedDay !== day) failure = { day, restUntil: 2 * performance.now() - startedAt };
    });
    running = { day, waiting: waitAtMost(RELEASE_PATIENCE_MS, work) };
    return running.waiting;
  }

  const currentDay = (): DaySpan => dayAt(context.now().getTime());
  const released = (): Promise<void> | undefined => (currentDay() === releasedDay ? undefined : run(currentDay()));

  async function catchUp(): Promise<void> {
    const moved = await movedZone(context);
    if (stopped) return;
    if (moved) onZoneChange(moved);
    else if ((await unfilledSlots(context)).length > 0) await run(currentDay());
    else if (lineupVersion(await comingSlots(context)) !== stockedFor && !isStocking && !stopped) void stock();
  }

  let ticks = 0;
  const timer = setInterval(() => {
    if (currentDay() !== releasedDay) run(currentDay());
    if (++ticks % TICKS_BETWEEN_RETRIES === 0) catchUp().catch(report('release'));
  }, TICK_MS);
  released();

  return {
    released,
    stop() {
      stopped = true;
      clearInterval(timer);
    },
  };
}
