import type { Context } from 'hono';
import * as z from 'zod/mini';
import { GroupError, turnAway } from '../../../community/groups/refusal.ts';
import {
  MAX_HINTS,
  MAX_MOVE_LENGTH,
  MAX_MOVES_SENT,
  MAX_ROUND_SECONDS,
  MAX_TASK_PUZZLES,
} from '../../../formats/groups.ts';

const { optional } = z;
const text = z.string();
const flag = optional(z.boolean());
const nonce = optional(text.check(z.minLength(16), z.maxLength(64)));
const puzzle = z.record(text, z.unknown());
const toTheMinute = z.iso.datetime({ offset: true, precision: z.TimePrecision.Minute });
const due = optional(z.nullable(z.union([z.iso.datetime({ offset: true }), toTheMinute])));
const line = text.check(z.maxLength(MAX_MOVE_LENGTH));
const hint = z.object({ solution: line, step: z.int().check(z.minimum(0)), opening: optional(line) });
const sending = {
  moves: z.array(text).check(z.maxLength(MAX_MOVES_SENT)),
  ages: optional(z.array(z.number()).check(z.maxLength(MAX_MOVES_SENT))),
  hints: optional(z.array(hint).check(z.maxLength(MAX_HINTS))),
};

export const BODIES = {
  group: z.object({ name: text, hasLeague: flag }),
  settings: z.object({ name: optional(text), isClosed: flag, hasLeague: flag }),
  nickname: z.object({ nickname: text }),
  pass: z.object({ signsOut: flag }),
  join: z.object({ code: text, nickname: optional(text), nonce }),
  task: z.object({
    puzzles: z.array(puzzle).check(z.minLength(1), z.maxLength(MAX_TASK_PUZZLES)),
    title: optional(text),
    due,
    hasHints: flag,
    nonce,
  }),
  taskSettings: z.object({ title: optional(text), due, hasHints: flag, isRevealed: flag }),
  round: z.object({
    puzzle,
    seconds: optional(z.int().check(z.minimum(1), z.maximum(MAX_ROUND_SECONDS))),
    title: optional(text),
    hasHints: flag,
    nonce,
  }),
  moves: z.object({ puzzle: z.int32().check(z.minimum(0)), ...sending }),
  dailyMoves: z.object({ puzzle: line, ...sending }),
};

function parsed(body: string): unknown {
  try {
    return JSON.parse(body || '{}');
  } catch {
    return turnAway('bad-request');
  }
}

export async function readBody<Schema extends z.ZodMiniType>(c: Context, schema: Schema): Promise<z.infer<Schema>> {
  const { data, error } = schema.safeParse(parsed(await c.req.text()));
  if (!error) return data;
  const [issue] = error.issues;
  if (issue.path[0] === 'due') turnAway('bad-deadline');
  const field = issue.path.join('.') || 'the whole';
  const cause = `See ${field}${issue.code === 'too_big' ? `, whose limit is ${issue.maximum}` : ''}.`;
  throw Object.assign(new GroupError('bad-request'), { cause });
}

/** Stored instants are all in UTC, so that they compare as text. */
export function withDueInUtc<Body extends { readonly due?: string | null }>(body: Body): Body {
  return body.due ? { ...body, due: new Date(body.due).toISOString() } : body;
}
