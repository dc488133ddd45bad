import { type Message, message } from '../../core/message.ts';
import { type Refusal, refuse } from '../../core/refusal.ts';
import {
  type GroupRefusal,
  type GroupRefusalCode,
  MAX_KEPT_MOVES,
  MAX_MEMBERS,
  MAX_NAME_LENGTH,
  MAX_NICKNAME_LENGTH,
  MAX_TASKS,
  MAX_UNUSED_DAYS,
} from '../../formats/groups.ts';
import type { ApiAnswer } from '../platform/api.ts';

const REASONS: Record<GroupRefusalCode, Message> = {
  'groups-off': message('groups.refused.off'),
  'bad-request': message('groups.refused.badRequest'),
  'unknown-key': message('groups.refused.unknownKey', { days: MAX_UNUSED_DAYS }),
  'unknown-token': message('groups.refused.unknownToken'),
  'unknown-code': message('groups.refused.unknownCode'),
  'too-many-tries': message('groups.refused.tooManyTries'),
  'door-closed': message('groups.refused.doorClosed'),
  'bad-name': message('groups.refused.badName', { length: MAX_NAME_LENGTH }),
  'bad-nickname': message('groups.refused.badNickname', { length: MAX_NICKNAME_LENGTH }),
  'nickname-taken': message('groups.refused.nicknameTaken'),
  'group-full': message('groups.refused.groupFull', { count: MAX_MEMBERS }),
  'unknown-member': message('groups.refused.unknownMember'),
  'unknown-task': message('groups.refused.unknownTask'),
  'unknown-puzzle': message('groups.refused.unknownPuzzle'),
  'bad-puzzle': message('groups.refused.badPuzzle'),
  'bad-deadline': message('groups.refused.badDeadline'),
  'too-many-tasks': message('groups.refused.tooManyTasks', { count: MAX_TASKS }),
  'too-many-moves': message('groups.refused.tooManyMoves', { count: MAX_KEPT_MOVES }),
  'no-league': message('groups.refused.noLeague'),
  busy: message('groups.refused.busy'),
  'address-full': message('groups.refused.addressFull'),
  'site-full': message('groups.refused.siteFull'),
};

/** `offline`: no answer came from the site itself. `server`: it failed. */
export interface Refused extends Refusal<GroupRefusalCode | 'offline' | 'server'> {
  readonly retryAfterMs?: number;
  /** With `bad-puzzle`, its place in the request. */
  readonly puzzle?: number;
}

export function refuseGroup(code: GroupRefusalCode): Refused {
  return refuse(code, REASONS[code]);
}

/** Why a request failed, in the page's language. */
export function refusalOf(answer: ApiAnswer | undefined): Refused {
  if (!answer || answer.ok) return refuse('offline', message('groups.refused.offline'));
  const { status, retryAfterMs, json, code = status === 429 ? 'busy' : status === 413 ? 'bad-request' : '' } = answer;
  const refusal = Object.hasOwn(REASONS, code)
    ? refuseGroup(code as GroupRefusalCode)
    : refuse('server', message('groups.refused.server'));
  return { ...refusal, retryAfterMs, puzzle: (json as GroupRefusal | undefined)?.puzzle };
}

/** Whether the same request may succeed later, with nothing done about it. */
export function isPassing({ code }: Refusal): boolean {
  return ['offline', 'server', 'busy', 'address-full', 'site-full', 'groups-off'].includes(code);
}
