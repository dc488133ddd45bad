import { createHash, randomUUID } from 'node:crypto';
import { type Puzzle, rulesOf } from '../games/registry.ts';
import { evaluate, exactArithmetic } from '../math/evaluate.ts';
import type { Equation } from '../math/expression.ts';
import { equals } from '../math/rational.ts';
import { isRefusal, orThrow, type Refusal, refuse } from '../math/refusal.ts';
import type { CorrectionsTable } from './database/tables.ts';
import { record } from './log.ts';
import { publishedPuzzle } from './published.ts';
import { edit, type Publisher } from './publisher.ts';
import { tidy } from './text.ts';

/** The most characters in each field of a report. */
export const REPORT_LIMITS = { attempt: 1_000, earlier: 2_000, step: 2_000, replyTo: 254 } as const;

const FIELD_NAMES = {
  attempt: 'What you entered',
  earlier: 'The list of earlier finds',
  step: 'The step that you dispute',
  replyTo: 'A reply address',
} as const;

export interface Report {
  readonly puzzleId: string;
  /** What the reader entered. */
  readonly attempt: string;
  /** What they had found before it, one move a line. */
  readonly earlier?: string;
  /** The step that they dispute, in their own words. */
  readonly step: string;
  readonly replyTo?: string;
  /** Names the copy of the form. The same report from the same copy, as a reload sends it, is kept once. */
  readonly form?: string;
}

/** What the game's own rules make of an attempt. */
export interface Replay {
  /** `refused` is for one that breaks a rule or cannot be read, true or not. */
  readonly outcome: 'valid' | 'untrue' | 'rearranged' | 'refused';
  /** The outcome in a sentence. */
  readonly summary: string;
  /** The verdict as the game words it. */
  readonly message: string;
}

export interface Correction {
  readonly id: string;
  readonly puzzleId: string;
  /** The revision that it was replayed against. */
  readonly revision: number;
  readonly attempt: string;
  readonly step: string;
  readonly replyTo: string | null;
  readonly replay: Replay;
  readonly status: CorrectionsTable['status'];
  readonly createdAt: string;
}

const SUMMARIES: Record<Replay['outcome'], string> = {
  valid: 'This is valid.',
  untrue: 'This is not a true equation.',
  rearranged: 'This is an earlier solution in another order.',
  refused: 'The rules refuse this.',
};

const OUTCOMES: Record<string, Replay['outcome']> = {
  accepted: 'valid',
  duplicate: 'rearranged',
  'wrong-value': 'untrue',
};

function isPlainlyFalse(equation: Equation): boolean {
  const left = evaluate(equation.left, exactArithmetic);
  const right = evaluate(equation.right, exactArithmetic);
  return !isRefusal(left) && !isRefusal(right) && !equals(left, right);
}

function replayMoves(puzzle: Puzzle, moves: readonly string[]): Replay {
  const rules = rulesOf(puzzle.game);
  const before = moves.slice(0, -1).reduce((state, move) => rules.play(state, move).state, rules.start(puzzle));
  const { verdict, move } = rules.play(before, moves[moves.length - 1]);
  // Guess keeps a move whether or not it equals the target.
  const isKeptButFalse = move !== undefined && isPlainlyFalse(orThrow(rules.equationOf(puzzle, move)));
  const outcome = isKeptButFalse ? 'untrue' : (OUTCOMES[verdict.verdict] ?? 'refused');
  return { outcome, summary: SUMMARIES[outcome], message: verdict.message };
}

/** Replays a reader's report, and keeps both for the editor. */
export async function submitCorrection(publisher: Publisher, report: Report): Promise<Correction | Refusal> {
  const fields = {
    attempt: tidy(report.attempt),
    earlier: tidy(report.earlier ?? ''),
    step: tidy(report.step),
    replyTo: tidy(report.replyTo ?? ''),
  };
  for (const [name, limit] of Object.entries(REPORT_LIMITS) as [keyof typeof fields, number][]) {
    if (fields[name].length > limit) return refuse(name, `${FIELD_NAMES[name]} has at most ${limit} characters.`);
  }
  const puzzle = await publishedPuzzle(publisher, report.puzzleId.trim());
  if (!puzzle) return refuse('puzzleId', 'No published puzzle has that ID. An ID looks like 2027-01-02/tiles/easy.');
  if (!fields.attempt) return refuse('attempt', 'Say what you entered.');

  const moves = `${fields.earlier}\n${fields.attempt}`.split('\n').filter((line) => line.trim());
  const row: CorrectionsTable = {
    id: createHash('sha256')
      .update(JSON.stringify([report.form || randomUUID(), puzzle.id, fields]))
      .digest('hex'),
    puzzle_id: puzzle.id,
    revision: puzzle.revision,
    attempt: fields.attempt,
    step: fields.step,
    reply_to: fields.replyTo || null,
    replay: JSON.stringify(replayMoves(puzzle, moves)),
    status: 'open',
    created_at: publisher.now().toISOString(),
  };
  await publisher.db
    .insertInto('corrections')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doNothing())
    .execute();
  return correctionOf(row);
}

function correctionOf({ puzzle_id, reply_to, replay, created_at, ...rest }: CorrectionsTable): Correction {
  return { ...rest, puzzleId: puzzle_id, replyTo: reply_to, replay: JSON.parse(replay), createdAt: created_at };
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

export async function countCorrections({ db }: Publisher, status: Correction['status']): Promise<number> {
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
