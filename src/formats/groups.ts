import type { Draft } from '../game/fields.ts';
import type { Puzzle } from '../games/registry.ts';
import type { Standing } from './events.ts';

/*
 * The API of groups. An owner has a key and a member has a token; either goes in `Authorization: Bearer`, and names
 * the group. Instants are ISO texts. A `nonce` is 16 to 64 random characters, with which a request is safe to repeat.
 */

export const MAX_NAME_LENGTH = 60;
export const MAX_NICKNAME_LENGTH = 40;
export const MAX_TITLE_LENGTH = 100;
export const MAX_MEMBERS = 500;
export const MAX_GROUP_MEGABYTES = 50;
/** Of one member. Another signs the oldest out. */
export const MAX_DEVICES = 5;
export const MAX_TASKS = 200;
/** A new round deletes the oldest. */
export const MAX_ROUNDS = 100;
export const MAX_TASK_PUZZLES = 100;
export const MAX_MOVE_LENGTH = 1000;
export const MAX_MOVES_SENT = 200;
/** These three are for one member at one puzzle. Wrong entries and hints past theirs are dropped. */
export const MAX_KEPT_MOVES = 1000;
export const MAX_WRONG_ENTRIES = 100;
export const MAX_HINTS = 200;
export const MAX_ROUND_SECONDS = 3600;
export const MAX_UNUSED_DAYS = 400;
export const MAX_PASS_DAYS = 7;
/** How long the server holds a request that waits for news. */
export const MAX_WAIT_SECONDS = 25;

/** With the status of each. Any request may also get a 413, 429 or 503 with no code. */
export const GROUP_REFUSALS = {
  'groups-off': 404,
  'bad-request': 400,
  /** Never valid, changed, or its group was deleted: by its owner, by the publisher, or for lying unused. */
  'unknown-key': 401,
  /** The same, or its member was removed or signed out. */
  'unknown-token': 401,
  /** Also a pass that is used or too old. */
  'unknown-code': 404,
  'too-many-tries': 429,
  'door-closed': 403,
  /** Empty or too long. */
  'bad-name': 400,
  'bad-nickname': 400,
  'nickname-taken': 409,
  'group-full': 409,
  'unknown-member': 404,
  'unknown-task': 404,
  /** No such place in the task, or no such daily puzzle of today or yesterday. */
  'unknown-puzzle': 404,
  /** With `puzzle`, its place in the request. */
  'bad-puzzle': 422,
  'bad-deadline': 400,
  'too-many-tasks': 409,
  'too-many-moves': 409,
  'no-league': 403,
  /** The address has had its share of the server's time. Try again after `Retry-After`. */
  busy: 429,
  'address-full': 507,
  'site-full': 507,
} as const;

export type GroupRefusalCode = keyof typeof GROUP_REFUSALS;

export interface GroupRefusal {
  /** In English. */
  readonly error: string;
  readonly code: GroupRefusalCode;
  readonly puzzle?: number;
}

export interface GroupSettings {
  readonly name: string;
  /** Whether the door is closed to new members. A pass still works. */
  readonly isClosed: boolean;
  /** Whether members see each other's standings in the daily puzzles. At first they do not. */
  readonly hasLeague: boolean;
}

export interface Member {
  readonly id: string;
  readonly nickname: string;
}

export interface TaskSettings {
  /** It may be empty. */
  readonly title: string;
  /** For a round, the end of its clock. */
  readonly due: string | null;
  /** Whether the games offer hints. At first homework does, and a round does not. */
  readonly hasHints: boolean;
  /** The owner has opened the solutions, or revealed the round. */
  readonly isRevealed: boolean;
}

export interface TaskSummary extends TaskSettings {
  readonly id: string;
  readonly kind: 'homework' | 'round';
  readonly setAt: string;
  readonly puzzleCount: number;
  /** It is revealed, or is homework that is past its deadline. */
  readonly areSolutionsOpen: boolean;
}

/** A task's puzzles never change. */
export interface Task extends TaskSummary {
  readonly puzzles: readonly Puzzle[];
}

export interface OwnedGroup extends GroupSettings {
  readonly id: string;
  readonly code: string;
  /** When it is deleted, unless somebody uses it first. */
  readonly expiresAt: string;
  /** By nickname. */
  readonly members: readonly Member[];
  /** Newest first, rounds too, with how many members have begun each and how many have completed all of it. */
  readonly tasks: readonly (TaskSummary & { readonly begunBy: number; readonly completedBy: number })[];
}

export interface Membership {
  readonly group: Pick<OwnedGroup, 'id' | 'name' | 'hasLeague'>;
  readonly member: Member;
  /** Homework only, newest first, with how many of its puzzles this member has completed. */
  readonly tasks: readonly (TaskSummary & { readonly completed: number })[];
  /** The ID of the round that is on. */
  readonly round: string | null;
  readonly now: string;
}

/** As in a `hinted` event. */
export interface Hint {
  readonly solution: string;
  readonly step: number;
  readonly opening?: string;
}

export interface Sending {
  /** As they were entered, oldest first, wrong ones too. One that the server has is passed over. */
  readonly moves: readonly string[];
  /** For each move, how many milliseconds ago it was made. */
  readonly ages?: readonly number[];
  readonly hints?: readonly Hint[];
}

/** One member at one puzzle. All their devices add to one game, in the order of arrival, with no switches on. */
export interface Work extends Standing {
  /** The kept moves, as the history spells them. Play on from these. */
  readonly moves: readonly string[];
  readonly hints: readonly Hint[];
}

/** By the server's clock. `sent-late` arrived after the deadline, from a device that says it was made before. */
export type Lateness = 'on-time' | 'sent-late' | 'late';

export interface Entry {
  readonly move: string;
  /** `accepted`, `duplicate` or the game's own code. */
  readonly verdict: string;
  /** When it arrived. */
  readonly at: string;
  readonly lateness: Lateness;
}

export interface Cell extends Standing {
  /** How many different ideas were found. */
  readonly finds: number;
  readonly wrong: number;
  readonly hints: number;
  /** That of the move that completed the puzzle, or else of the last that was kept. */
  readonly lateness: Lateness;
}

export interface Idea {
  readonly move: string;
  /** Members' IDs, the first finder first. It is empty for an idea that nobody found. */
  readonly finders: readonly string[];
  /** It is none of those that the puzzle lists, and is spelled as its first finder had it. */
  readonly isExtra?: true;
}

export interface PuzzleResults {
  /** How many ideas the puzzle lists. */
  readonly total: number;
  /** Those, in the order of the `answers` job, and then the extra ones. */
  readonly ideas: readonly Idea[];
  /** The ten that most members entered. One that is `accepted` was kept, though it misses the target. */
  readonly commonestWrong: readonly { readonly move: string; readonly verdict: string; readonly members: number }[];
}

export interface TaskResults {
  readonly task: Task;
  /** Every member, by nickname, with a cell for each puzzle that they have begun. */
  readonly rows: readonly (Member & { readonly cells: readonly (Cell | null)[] })[];
  readonly puzzles: readonly PuzzleResults[];
}

/** What the projector shows. It counts the moves that arrived before the reveal. */
export interface OwnerLive {
  readonly version: number;
  readonly now: string;
  readonly code: string;
  readonly isClosed: boolean;
  /** In the order of joining. */
  readonly members: readonly Member[];
  readonly round: {
    readonly task: Task;
    /** How many ideas the puzzle lists, how many of those the class has, and how many others. */
    readonly total: number;
    readonly found: number;
    readonly extra: number;
    /** All the members' finds, added up. */
    readonly finds: number;
    /** How many members have found something, and how many have completed the puzzle. */
    readonly finders: number;
    readonly completedBy: number;
    /** For each listed idea, how many members have it. */
    readonly counts: readonly number[];
    /** Only once it is revealed. */
    readonly ideas?: readonly Idea[];
  } | null;
}

/** What a phone needs. Its version also changes with the group's tasks, but not with anybody's moves. */
export interface MemberLive {
  readonly version: number;
  readonly now: string;
  readonly round: {
    readonly task: Task;
    readonly work: Work | null;
    /** Only once it is revealed. Here the finders are nicknames. */
    readonly ideas?: readonly Idea[];
  } | null;
}

export interface LeagueRow extends Member {
  /** Members who are level share one. More completed comes first, then more points, then fewer hints. */
  readonly rank: number;
  readonly completed: number;
  /** Up to 100 for each puzzle, by its progress. */
  readonly points: number;
  readonly hints: number;
}

export interface League {
  readonly date: string;
  readonly monday: string;
  /** Every member, best first, with their standing in each slot (`game/level`) that they have begun. */
  readonly today: readonly (LeagueRow & { readonly slots: Readonly<Record<string, Standing>> })[];
  readonly week: readonly (LeagueRow & { readonly days: number })[];
}

/** A puzzle's own JSON, or a draft as a link holds it. The server composes it again either way. */
export type GivenPuzzle = Puzzle | Draft;

type Nothing = Record<string, never>;
type Repeatable = { readonly nonce?: string };
type Call<Secret extends 'none' | 'key' | 'token' | 'either', Body, Answer> = {
  readonly secret: Secret;
  readonly body: Body;
  readonly answer: Answer;
};

/** Every request, by its method and its path from the site's base. */
export interface GroupRequests {
  /** 201. Refuses with `bad-name`. */
  'POST api/groups': Call<'none', { name: string; hasLeague?: boolean }, { id: string; code: string; key: string }>;
  'GET api/groups': Call<'key', undefined, OwnedGroup>;
  'PATCH api/groups': Call<'key', Partial<GroupSettings>, OwnedGroup>;
  'DELETE api/groups': Call<'key', undefined, Nothing>;
  /** Changes the code. Members stay. */
  'POST api/groups/code': Call<'key', undefined, { code: string }>;
  /** Changes the key, for a private link that was seen. */
  'POST api/groups/key': Call<'key', undefined, { key: string }>;
  /** Refuses with `unknown-member`, `bad-nickname` or `nickname-taken`. */
  'PATCH api/groups/members/:member': Call<'key', { nickname: string }, Member>;
  'DELETE api/groups/members/:member': Call<'key', undefined, Nothing>;
  /** 201. A code that lets this member in once. `signsOut` ends the tokens that they have. */
  'POST api/groups/members/:member/pass': Call<'key', { signsOut?: boolean }, { code: string; expiresAt: string }>;

  /**
   * 201. A pass needs no nickname, and the group's key as the secret opens a closed door. Refuses with `unknown-code`,
   * `too-many-tries`, `door-closed`, `bad-nickname`, `nickname-taken` or `group-full`.
   */
  'POST api/groups/join': Call<
    'none',
    Repeatable & { code: string; nickname?: string },
    Membership & { token: string }
  >;
  'GET api/groups/me': Call<'token', undefined, Membership>;
  /** Leaves the group, and deletes the member's work. */
  'DELETE api/groups/me': Call<'token', undefined, Nothing>;
  /** Signs this device out. The work stays. */
  'DELETE api/groups/me/token': Call<'token', undefined, Nothing>;

  /** 201. Refuses with `bad-puzzle`, `bad-deadline`, `too-many-tasks` or `busy`. */
  'POST api/groups/tasks': Call<
    'key',
    Repeatable & Partial<Omit<TaskSettings, 'isRevealed'>> & { puzzles: readonly GivenPuzzle[] },
    TaskSummary
  >;
  /** Also reveals a round, or changes its clock. */
  'PATCH api/groups/tasks/:task': Call<'key', Partial<TaskSettings>, TaskSummary>;
  'DELETE api/groups/tasks/:task': Call<'key', undefined, Nothing>;
  /** With the member's own work at each puzzle. */
  'GET api/groups/tasks/:task': Call<'token', undefined, { task: Task; work: readonly (Work | null)[]; now: string }>;
  /** For homework and rounds alike. Refuses with `unknown-task` or `unknown-puzzle`. */
  'POST api/groups/tasks/:task/moves': Call<'token', Sending & { puzzle: number }, Work>;
  'GET api/groups/tasks/:task/results': Call<'key', undefined, TaskResults>;
  /** One member's entries at each puzzle, in order. */
  'GET api/groups/tasks/:task/results/:member': Call<'key', undefined, { entries: readonly (readonly Entry[])[] }>;
  /** A row for each member, with columns for each task, or with `?task=ID` for each of its puzzles. It takes `?language=de`. */
  'GET api/groups/results.csv': Call<'key', undefined, string>;

  /** 201. Starts a round in place of any that is on. Without `seconds` it has no clock. Refuses as a task does. */
  'POST api/groups/round': Call<
    'key',
    Repeatable & { puzzle: GivenPuzzle; seconds?: number; title?: string; hasHints?: boolean },
    TaskSummary
  >;
  /** Takes the round off the phones, as three hours do. Its results stay among the tasks. */
  'DELETE api/groups/round': Call<'key', undefined, Nothing>;
  /** With `?after=VERSION`, these two answer when the version is another, or after `MAX_WAIT_SECONDS`. */
  'GET api/groups/live': Call<'key', undefined, OwnerLive>;
  'GET api/groups/me/live': Call<'token', undefined, MemberLive>;

  /**
   * `puzzle` is a published puzzle's ID. Of yesterday's, only the moves whose ages put them in their day count.
   * Refuses with `no-league` or `unknown-puzzle`.
   */
  'POST api/groups/league/moves': Call<'token', Sending & { puzzle: string }, Standing>;
  'GET api/groups/league': Call<'either', undefined, League>;
}
