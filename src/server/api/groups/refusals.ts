import type { Context } from 'hono';
import type { GroupError } from '../../../community/groups/refusal.ts';
import {
  GROUP_REFUSALS,
  type GroupRefusal,
  type GroupRefusalCode,
  MAX_GROUP_MEGABYTES,
  MAX_KEPT_MOVES,
  MAX_MEMBERS,
  MAX_NAME_LENGTH,
  MAX_NICKNAME_LENGTH,
  MAX_TASKS,
  MAX_UNUSED_DAYS,
} from '../../../formats/groups.ts';
import { worded } from '../../../language/say.ts';

/** For programs' authors. Pages have words of their own for each code. */
export const REASONS: Readonly<Record<GroupRefusalCode, string>> = {
  'groups-off': 'Groups are switched off on this site.',
  'bad-request': 'The body is not the JSON that this request takes.',
  'unknown-key': `No group has this key. A group is deleted by its owner, by the publisher, or after ${MAX_UNUSED_DAYS} days without use.`,
  'unknown-token': 'No member has this token. They were removed or signed out, or their group was deleted.',
  'unknown-code': 'No group has this code.',
  'too-many-tries': 'Too many wrong codes came from this address. Try again in a minute.',
  'door-closed': 'This group is closed to new members.',
  'bad-name': `A name has 1 to ${MAX_NAME_LENGTH} characters.`,
  'bad-nickname': `A nickname has 1 to ${MAX_NICKNAME_LENGTH} characters.`,
  'nickname-taken': 'A member has this nickname. Choose another, or ask the owner to let you back in.',
  'group-full': `A group holds up to ${MAX_MEMBERS} members and ${MAX_GROUP_MEGABYTES} MB.`,
  'unknown-member': 'This group has no such member.',
  'unknown-task': 'This group has no such task.',
  'unknown-puzzle': 'There is no such puzzle to send moves for.',
  'bad-puzzle': 'A puzzle cannot be set.',
  'bad-deadline': 'A deadline is an instant with its zone, such as 2027-01-08T16:00:00Z.',
  'too-many-tasks': `A group holds up to ${MAX_TASKS} tasks. Delete an old one.`,
  'too-many-moves': `A member can keep up to ${MAX_KEPT_MOVES} moves at one puzzle.`,
  'no-league': 'This group has no league.',
  busy: 'This address has had its share of the server’s time. Try again in a minute.',
  'address-full': 'This address has had its share of the room for groups today.',
  'site-full': 'This site has no more room for groups.',
};

export function refused(c: Context, { code, fault, cause }: GroupError): Response {
  const detail = fault ? `puzzles[${fault.puzzle}]: ${worded(fault.reason)}` : (cause ?? '');
  const body: GroupRefusal = { error: `${REASONS[code]} ${detail}`.trim(), code, puzzle: fault?.puzzle };
  if (GROUP_REFUSALS[code] === 401) c.header('WWW-Authenticate', 'Bearer');
  return c.json(body, GROUP_REFUSALS[code]);
}
