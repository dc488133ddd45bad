/* The tables of groups. A `size` is the bytes that something takes of the groups' room, and a switch is 0 or 1. */

export interface GroupsTable {
  id: string;
  key_hash: string;
  code: string;
  name: string;
  is_closed: number;
  has_league: number;
  /** The task that was last started as a round, until it is ended. */
  round_id: string | null;
  /** These rise with whatever a projector shows, and with whatever a member's phone shows. */
  version: number;
  member_version: number;
  /** With all that belongs to it. */
  size: number;
  created_on: string;
  used_on: string;
}

export interface GroupMembersTable {
  id: string;
  group_id: string;
  nickname: string;
  /** The same for nicknames that a reader would confuse. */
  folded: string;
  /** In the order of joining. */
  position: number;
  pass_hash: string | null;
  pass_expires_at: string | null;
}

export interface GroupTokensTable {
  hash: string;
  member_id: string;
  position: number;
}

export interface GroupTasksTable {
  id: string;
  group_id: string;
  position: number;
  kind: 'homework' | 'round';
  title: string;
  due: string | null;
  has_hints: number;
  revealed_at: string | null;
  set_at: string;
  puzzle_count: number;
  size: number;
}

export interface GroupPuzzlesTable {
  task_id: string;
  position: number;
  puzzle: string;
  /** JSON: the solutions that it lists, each with the key of its idea. */
  ideas: string;
}

/** One member at one puzzle. */
interface Playing {
  member_id: string;
  size: number;
  /** JSON: what the record comes to, so that tables need no replay. */
  summary: string;
  /** JSON: the entries and hints. */
  record: string;
}

export interface GroupWorkTable extends Playing {
  task_id: string;
  position: number;
  completed: number;
}

export interface GroupDailiesTable extends Playing {
  date: string;
  slot: string;
  revision: number;
}

/** The ID of a deleted group, member or task, so that a restore does not bring it back. */
export interface GroupErasuresTable {
  id: string;
  erased_on: string;
}

export interface GroupTables {
  groups: GroupsTable;
  group_members: GroupMembersTable;
  group_tokens: GroupTokensTable;
  group_tasks: GroupTasksTable;
  group_puzzles: GroupPuzzlesTable;
  group_work: GroupWorkTable;
  group_dailies: GroupDailiesTable;
  group_erasures: GroupErasuresTable;
}
