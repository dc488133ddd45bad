import { createHash, randomUUID } from 'node:crypto';
import { claimShare, isFull, type Room } from '../../community/allowance.ts';
import { message } from '../../core/message.ts';
import { type Refusal, refuse } from '../../core/refusal.ts';
import { RULES } from '../../games/parts.ts';
import type { CorrectionsTable } from '../../store/tables.ts';
import { publishedPuzzle } from '../days/published.ts';
import { record } from '../editor/log.ts';
import { edit, type Publisher } from '../publisher.ts';
import { tidy } from '../text.ts';
import { type Circumstances, type Replay, replayAttempt } from './replay.ts';

/** The most characters in each field of a report. */
export const MAX_REPORT_LENGTHS = { attempt: 1_000, earlier: 2_000, step: 2_000, replyTo: 254 } as const;

const TOO_LONG = {
  attempt: 'corrections.attemptTooLong',
  earlier: 'corrections.earlierTooLong',
  step: 'corrections.stepTooLong',
  replyTo: 'corrections.replyToTooLong',
} as const;

const REPORTS: Room = {
  name: 'corrections',
  capacity: 25_000,
  measure: (db) => countCorrections({ db }, 'open'),
};

const SITE_FULL = refuse('site-full', message('corrections.siteFull'));
const ADDRESS_FULL = refuse('address-full', message('corrections.addressFull'));

export interface Report {
  readonly puzzleId: string;
  /** What the reader entered. */
  readonly attempt: string;
  /** What they had played before it, one move a line. */
  readonly earlier?: string;
  /** The names of the switches that were on. Those that its game lacks are ignored. */
  readonly settings?: readonly string[];
  /** The step that they dispute, in their own words. */
  readonly step: string;
  readonly replyTo?: string;
  /** Names the copy of the form. The same report from the same copy, as a reload sends it, is kept once. */
  readonly form?: string;
}

/** What is stored of a replay. Reports from version 4 of the database have only its outcome and its message. */
type StoredReplay = (Circumstances & Omit<Replay, 'message'>) | Omit<Replay, 'verdict'>;

/** The result that the reader was shown. It lacks a message if the rules have since come to judge otherwise. */
export type PastReplay = Pick<Replay, 'outcome'> & Partial<Replay> & Omit<Circumstances, 'puzzle'>;

export interface Correction {
  readonly id: string;
  readonly puzzleId: string;
  /** The revision that it was replayed against. */
  readonly revision: number;
  readonly attempt: string;
  readonly step: string;
  readonly replyTo: string | null;
  readonly replay: PastReplay;
  readonly status: CorrectionsTable['status'];
  readonly createdAt: string;
}

/** Replays a report from a reader at this network address, and keeps both for the editor. */
export async function submitCorrection(
  publisher: Publisher,
  report: Report,
  address: string,
): Promise<Correction | Refusal> {
  const fields = {
    attempt: tidy(report.attempt),
    earlier: tidy(report.earlier ?? ''),
    step: tidy(report.step),
    replyTo: tidy(report.replyTo ?? ''),
  };
  for (const [name, limit] of Object.entries(MAX_REPORT_LENGTHS) as [keyof typeof fields, number][]) {
    if (fields[name].length > limit) return refuse(name, message(TOO_LONG[name], { limit }));
  }
  const puzzle = await publishedPuzzle(publisher, report.puzzleId.trim());
  if (!puzzle) return refuse('date', message('corrections.notPublished'));
  if (!fields.attempt) return refuse('attempt', message('corrections.attemptMissing'));

  const circumstances: Circumstances = {
    puzzle,
    settings: (RULES.of(puzzle.game).switches ?? [])
      .map(({ name }) => name)
      .filter((name) => report.settings?.includes(name)),
    earlier: fields.earlier.split('\n').filter((line) => line.trim()),
  };
  const { outcome, verdict } = replayAttempt(circumstances, fields.attempt);
  const row: CorrectionsTable = {
    id: createHash('sha256')
      .update(JSON.stringify([report.form || randomUUID(), puzzle.id, fields, circumstances.settings]))
      .digest('hex'),
    puzzle_id: puzzle.id,
    revision: puzzle.revision,
    attempt: fields.attempt,
    step: fields.step,
    reply_to: fields.replyTo || null,
    replay: JSON.stringify({ ...circumstances, outcome, verdict } satisfies StoredReplay),
    status: 'open',
    created_at: publisher.now().toISOString(),
  };
  const kept = await publisher.db.selectFrom('corrections').selectAll().where('id', '=', row.id).executeTakeFirst();
  if (kept) return correctionOf(kept);
  if (await isFull(publisher, REPORTS)) return SITE_FULL;
  return publisher.db.transaction().execute(async (db) => {
    if (!(await claimShare({ ...publisher, db }, REPORTS, address, 1))) return ADDRESS_FULL;
    await db
      .insertInto('corrections')
      .values(row)
      .onConflict((conflict) => conflict.column('id').doNothing())
      .execute();
    return correctionOf(row);
  });
}

function pastReplayOf(stored: StoredReplay, attempt: string): PastReplay {
  if ('message' in stored) return { outcome: stored.outcome, message: stored.message, settings: [], earlier: [] };
  const { puzzle, ...past } = stored;
  const now = replayAttempt(stored, attempt);
  return now.outcome === past.outcome && now.verdict === past.verdict ? { ...past, message: now.message } : past;
}

function correctionOf({ puzzle_id, reply_to, replay, created_at, ...rest }: CorrectionsTable): Correction {
  const past = pastReplayOf(JSON.parse(replay), rest.attempt);
  return { ...rest, puzzleId: puzzle_id, replyTo: reply_to, replay: past, createdAt: created_at };
}

/** Closed reports are kept while there is room for them. Past that, the oldest go. */
export async function trimClosedReports({ db }: Publisher): Promise<void> {
  const closed = db.selectFrom('corrections').where('status', '=', 'closed');
  const oldestKept = closed
    .select('created_at')
    .orderBy('created_at', 'desc')
    .limit(1)
    .offset(REPORTS.capacity - 1);
  await db.deleteFrom('corrections').where('status', '=', 'closed').where('created_at', '<', oldestKept).execute();
}

/** Newest first. */
export async function listCorrections(
  { db }: Publisher,
  status: Correction['status'],
  { offset = 0, limit = 100 }: { offset?: number; limit?: number } = {},
): Promise<Correction[]> {
  const rows = await db
    .selectFrom('corrections')
    .selectAll()
    .where('status', '=', status)
    .orderBy('created_at', 'desc')
    .orderBy('id')
    .limit(limit)
    .offset(offset)
    .execute();
  return rows.map(correctionOf);
}

export async function countCorrections({ db }: Pick<Publisher, 'db'>, status: Correction['status']): Promise<number> {
  const { count } = await db
    .selectFrom('corrections')
    .select((row) => row.fn.countAll().as('count'))
    .where('status', '=', status)
    .executeTakeFirstOrThrow();
  return Number(count);
}

export function setCorrectionStatus(
  publisher: Publisher,
  id: string,
  status: Correction['status'],
): Promise<Refusal | undefined> {
  return edit(publisher, async (editing) => {
    const row = await editing.db
      .updateTable('corrections')
      .set({ status })
      .where('id', '=', id)
      .returning('puzzle_id')
      .executeTakeFirst();
    if (!row) return refuse('unknown-correction', 'There is no such report');
    await record(editing, 'correction', `${status === 'open' ? 'Reopened' : 'Closed'} a report on ${row.puzzle_id}`);
  });
}
