import { sum } from '../../core/lists.ts';
import type { Idea, MemberLive, OwnerLive } from '../../formats/groups.ts';
import type { GroupVisit, MemberVisit } from './access.ts';
import { ideasFound, type Played } from './ideas.ts';
import { listMembers } from './members.ts';
import { workAt } from './results.ts';
import { findTask, isRoundOn, type WholeTask } from './tasks.ts';
import { ownWork } from './work.ts';

const REVEAL_SHARED_MS = 2000;

export type Reveals = Map<string, Promise<Idea[]>>;

async function roundOf(visit: GroupVisit): Promise<WholeTask | undefined> {
  const round = visit.group.round_id ? await findTask(visit, visit.group.round_id) : undefined;
  return round && isRoundOn(visit, round.task) ? round : undefined;
}

/** What arrives after the reveal may have been read off the screen. */
function revealTime({ row }: WholeTask): number {
  return row.revealed_at ? Date.parse(row.revealed_at) : Infinity;
}

function ideasOf(round: WholeTask, played: readonly Played[]): Idea[] {
  return ideasFound(round.ideas[0], played, revealTime(round));
}

async function projected(owner: GroupVisit, round: WholeTask): Promise<OwnerLive['round']> {
  const { task, row } = round;
  const work = await workAt(owner, row);
  const ideas = ideasOf(round, work);
  const counts = ideas.filter(({ isExtra }) => !isExtra).map(({ finders }) => finders.length);
  const completions = work.flatMap(({ summary: { standing, timing } }) => (standing.completed && timing) || []);
  return {
    task,
    total: counts.length,
    found: counts.filter(Boolean).length,
    extra: ideas.length - counts.length,
    finds: sum(ideas.map(({ finders }) => finders.length)),
    finders: new Set(ideas.flatMap(({ finders }) => finders)).size,
    completedBy: completions.filter(({ at }) => at <= revealTime(round)).length,
    counts,
    ...(task.isRevealed && { ideas }),
  };
}

export async function ownerLive(owner: GroupVisit): Promise<OwnerLive> {
  const { version, code, is_closed } = owner.group;
  const [round, members] = await Promise.all([roundOf(owner), listMembers(owner)]);
  return {
    version,
    code,
    isClosed: is_closed === 1,
    round: round ? await projected(owner, round) : null,
    members,
    now: owner.now().toISOString(),
  };
}

async function revealedIdeas(visit: MemberVisit, round: WholeTask): Promise<Idea[]> {
  const ideas = ideasOf(round, await workAt(visit, round.row));
  const nicknames = new Map((await listMembers(visit)).map(({ id, nickname }) => [id, nickname]));
  return ideas.map((idea) => ({ ...idea, finders: idea.finders.flatMap((id) => nicknames.get(id) ?? []) }));
}

/** Every phone in a room asks at once, so they share one working out of each version. */
function sharedReveal(visit: MemberVisit, round: WholeTask, reveals: Reveals): Promise<Idea[]> {
  const key = `${round.task.id} ${visit.group.version}`;
  const known = reveals.get(key);
  if (known) return known;
  const ideas = revealedIdeas(visit, round);
  reveals.set(key, ideas);
  setTimeout(() => reveals.delete(key), REVEAL_SHARED_MS).unref();
  return ideas;
}

export async function memberLive(visit: MemberVisit, reveals: Reveals): Promise<MemberLive> {
  const round = await roundOf(visit);
  return {
    version: visit.group.member_version,
    round: round
      ? {
          task: round.task,
          work: (await ownWork(visit, round))[0],
          ...(round.task.isRevealed && { ideas: await sharedReveal(visit, round, reveals) }),
        }
      : null,
    now: visit.now().toISOString(),
  };
}
