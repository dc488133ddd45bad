import type { Kysely } from 'kysely';
import type { GroupTables } from './group-tables.ts';

/*
 * Columns hold only text and small integers, which SQLite and PostgreSQL treat alike. A date is `2027-01-02`, a time is
 * ISO 8601 in UTC, a slot is `game/level`, and a puzzle or a reason (a `Text`) is JSON. No key is numbered by the database,
 * so that a backup restores by plain inserts.
 */

/** One row. */
export interface SiteTable {
  id: number;
  /** The secret from which the catalog is generated. */
  seed: string;
  /** Counts edits, so that every server knows when to drop its cache. */
  edits: number;
  /** Null until somebody names one. */
  time_zone: string | null;
}

/** One of `SiteOptions`, as JSON. One that has no row has its default. */
export interface OptionsTable {
  name: string;
  value: string;
}

/** Where each slot's generator has got to, and why the slot was last left empty. */
export interface SlotsTable {
  slot: string;
  generated: number;
  failed_on: string | null;
  failure: string | null;
}

/** The slots that each day is meant to have, until the next row's day. The first row also covers the days before it. */
export interface LineupsTable {
  first_day: string;
  /** A JSON list. */
  slots: string;
}

export interface CatalogTable {
  id: string;
  slot: string;
  puzzle: string;
  position: number;
  /** From 1 to 6; 0 in a game with no rating; null for what an earlier generator made, which is only a reserve. */
  grade: number | null;
  last_used: string | null;
  /** Why it is never released. */
  set_aside: string | null;
}

export type QueueStatus = 'draft' | 'approved' | 'set-aside' | 'published';

export interface QueueTable {
  id: string;
  slot: string;
  catalog_id: string;
  puzzle: string;
  difficulty_tenths: number | null;
  status: QueueStatus;
  /** The date that it is pinned to. */
  date: string | null;
  position: number;
  /** A JSON list of `Text`. */
  warnings: string;
  /** Why it was set aside. */
  problem: string | null;
  /** Whether the editor has ticked or unticked it among the drafts. */
  ticked?: 0 | 1 | null;
  /** The day whose print it is in. */
  printed_for?: string | null;
  created_at: string;
}

/** The current revision of each day's puzzles. */
export interface ReleasesTable {
  date: string;
  slot: string;
  status: 'published';
  published_at: string;
  source: 'pinned' | 'queue' | 'catalog';
  catalog_id: string;
  puzzle: string;
  difficulty_tenths: number | null;
  revision: number;
  note: string | null;
}

/** One row for each revision after the first. */
export interface RevisionsTable {
  date: string;
  slot: string;
  revision: number;
  previous_puzzle: string;
  note: string;
  created_at: string;
}

export interface CorrectionsTable {
  id: string;
  puzzle_id: string;
  revision: number;
  attempt: string;
  step: string;
  reply_to: string | null;
  /** JSON: what the replay was given, and the codes of what it found. */
  replay: string;
  status: 'open' | 'closed';
  created_at: string;
}

export interface LogTable {
  id: number;
  at: string;
  action: string;
  detail: string;
  /** An editor's name, or one of `ACTORS`. Null in entries from before editors had names. */
  actor: string | null;
}

/** One row for each editor. */
export interface EditorTable {
  id: number;
  name: string;
  password_hash: string;
}

export interface EditorSessionsTable {
  token_hash: string;
  editor: number;
  expires_at: string;
}

/** Tries at the password since the last right one, from one network address or one known browser. */
export interface SignInAttemptsTable {
  source: string;
  attempts: number;
  last_at: string;
}

/** The desk's forms that were sent in the last day, so that a repeat does nothing. Backups leave them out. */
export interface SubmissionsTable {
  hash: string;
  /** None while the first request is at work. */
  answer: string | null;
  started_at: string;
}

/** The brand's logo and icon. */
export interface LogosTable {
  id: string;
  /** In base64. */
  png: string;
}

export interface WalkthroughsTable {
  slug: string;
  catalog_id: string;
  puzzle: string;
  approach: string;
  title: string;
  /** Markdown. */
  body: string;
  /** One filling a line. */
  solutions: string;
  /** The body as the explainer drafted it, which tells whether anybody has changed it. */
  engine_body: string;
  ai_assisted: 0 | 1;
  is_starter: 0 | 1;
  /** `withdrawn` is one that failed a recheck. A `removed` one is kept, so that the starters do not come back. */
  status: 'draft' | 'published' | 'withdrawn' | 'removed';
  /** Why an earlier version withdrew it. Nothing writes it now: the reason is worked out again. */
  problem: string | null;
  published_at: string | null;
  updated_at: string;
}

/** A sync code, known by its hash alone. */
export interface SyncCodesTable {
  hash: string;
  /** Of all its batches, in bytes. */
  size: number;
  created_at: string;
  erased_at: string | null;
  /** The last day on which a device asked for it while it was empty. */
  used_on: string | null;
}

export interface SyncBatchesTable {
  hash: string;
  position: number;
  /** Random. It tells a batch from one that took its position after a restore. */
  tag: string;
  batch: string;
}

/** What the daily pages of past days show. It can be worked out again, so backups leave it out. */
export interface SolvedDaysTable {
  date: string;
  /** A hash of what it was worked out from. */
  source: string;
  solved: string;
}

/** How much of a room one network address has taken on one day. Backups leave it out. */
export interface AllowancesTable {
  day: string;
  room: string;
  /** A keyed hash of the address. */
  source: string;
  used: number;
}

/** How a daily puzzle was played, by all its players together. */
export interface AudienceTable {
  date: string;
  slot: string;
  revision: number;
  /** `starts`, `completions`, `hints`, or an idea's name. */
  figure: string;
  count: number;
  /** Only for an idea: a move that has it. */
  example: string | null;
}

export interface Tables extends GroupTables {
  site: SiteTable;
  options: OptionsTable;
  slots: SlotsTable;
  lineups: LineupsTable;
  catalog: CatalogTable;
  queue: QueueTable;
  releases: ReleasesTable;
  revisions: RevisionsTable;
  corrections: CorrectionsTable;
  log: LogTable;
  solved_days: SolvedDaysTable;
  audience: AudienceTable;
  editor: EditorTable;
  editor_sessions: EditorSessionsTable;
  sign_in_attempts: SignInAttemptsTable;
  submissions: SubmissionsTable;
  logos: LogosTable;
  walkthroughs: WalkthroughsTable;
  sync_codes: SyncCodesTable;
  sync_batches: SyncBatchesTable;
  allowances: AllowancesTable;
}

export type Database = Kysely<Tables>;

/** What a backup holds: every table with its primary key, a table after those that it refers to. */
export const BACKED_UP: { readonly [Table in keyof Tables]?: readonly (keyof Tables[Table] & string)[] } = {
  site: ['id'],
  options: ['name'],
  slots: ['slot'],
  lineups: ['first_day'],
  catalog: ['id'],
  queue: ['id'],
  releases: ['date', 'slot'],
  revisions: ['date', 'slot', 'revision'],
  corrections: ['id'],
  audience: ['date', 'slot', 'revision', 'figure'],
  log: ['id'],
  editor: ['id'],
  logos: ['id'],
  walkthroughs: ['slug'],
  sync_codes: ['hash'],
  sync_batches: ['hash', 'position'],
  groups: ['id'],
  group_members: ['id'],
  group_tokens: ['hash'],
  group_tasks: ['id'],
  group_puzzles: ['task_id', 'position'],
  group_work: ['task_id', 'member_id', 'position'],
  group_dailies: ['member_id', 'date', 'slot'],
  group_erasures: ['id'],
};
