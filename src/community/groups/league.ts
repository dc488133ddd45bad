import { groupBy, sum } from '../../core/lists.ts';
import { addDays, startOfDay } from '../../formats/dates.ts';
import type { Standing } from '../../formats/events.ts';
import type { League, LeagueRow, Member, Sending } from '../../formats/groups.ts';
import { dateOfPuzzle, slotIdOfPuzzle } from '../../formats/puzzle-id.ts';
import { compareStandings } from '../../player/outcome.ts';
import { publishedPuzzle } from '../../publishing/days/published.ts';
import { today } from '../../publishing/publisher.ts';
import type { GroupDailiesTable } from '../../store/group-tables.ts';
import type { GroupVisit, MemberVisit } from './access.ts';
import { changeGroup, Overtaken, untilSettled } from './change.ts';
import { listMembers, memberOf } from './members.ts';
import { byNickname } from './names.ts';
import { turnAway } from './refusal.ts';
import { columnsOf, hasGrown, type Meter, NO_PLAY, type PlayRecord, playOn, type Summary } from './replay.ts';

type Place = Pick<GroupDailiesTable, 'member_id' | 'date' | 'slot'>;
type Score = Omit<LeagueRow, 'rank'>;

export function mondayOf(date: string): string {
  return addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
}

function requireLeague({ group }: GroupVisit): void {
  if (!group.has_league) turnAway('no-league');
}

function dailyAt({ db }: MemberVisit, place: Place): Promise<GroupDailiesTable | undefined> {
  return db
    .selectFrom('group_dailies')
    .selectAll()
    .where((row) => row.and(place))
    .executeTakeFirst();
}

/** Yesterday's solutions are out, so of its moves only those count that were made before today began. */
function beforeToday(visit: MemberVisit, { moves, ages = [], hints }: Sending): Sending {
  const sinceMidnight = visit.now().getTime() - startOfDay(visit.timeZone, today(visit)).getTime();
  return { moves: moves.filter((_, index) => ages[index] > sinceMidnight), hints };
}

export async function sendDailyMoves(
  visit: MemberVisit,
  { puzzle: id, ...sent }: Sending & { readonly puzzle: string },
  meter: Meter,
): Promise<Standing> {
  requireLeague(visit);
  const place = { member_id: visit.member.id, date: dateOfPuzzle(id), slot: slotIdOfPuzzle(id) };
  const puzzle = await publishedPuzzle(visit, id);
  if (!puzzle || place.date < addDays(today(visit), -1)) turnAway('unknown-puzzle');
  const sending = place.date === today(visit) ? sent : beforeToday(visit, sent);

  return untilSettled(async () => {
    const held = await dailyAt(visit, place);
    const stored: PlayRecord = held ? JSON.parse(held.record) : NO_PLAY;
    const before = held?.revision === puzzle.revision ? stored : { ...NO_PLAY, hints: stored.hints };
    const played = await playOn(puzzle, before, sending, { at: visit.now().getTime(), meter });
    // Nobody reads a league's wrong entries, so they are not kept.
    const record = { ...played.record, entries: played.record.entries.filter(({ kept }) => kept !== undefined) };
    // What was earned before a revision stands.
    const earned: Standing = held ? JSON.parse(held.summary).standing : played.summary.standing;
    const standing = compareStandings(earned, played.summary.standing) > 0 ? earned : played.summary.standing;
    if (!hasGrown(before, record)) return standing;

    const columns = { ...columnsOf(record, { ...played.summary, standing, wrong: 0 }), revision: puzzle.revision };
    await changeGroup(visit, { tells: 'nobody', adds: columns.size - (held?.size ?? 0) }, async (changing) => {
      await memberOf(changing, place.member_id);
      if ((await dailyAt(changing, place))?.record !== held?.record) throw new Overtaken();
      await changing.db
        .insertInto('group_dailies')
        .values({ ...place, ...columns })
        .onConflict((conflict) => conflict.columns(['member_id', 'date', 'slot']).doUpdateSet(columns))
        .execute();
    });
    return standing;
  });
}

function scoreOf(member: Member, played: readonly Summary[]): Score {
  return {
    ...member,
    completed: played.filter(({ standing }) => standing.completed).length,
    points: sum(played.map(({ standing }) => Math.round(standing.progress * 100))),
    hints: sum(played.map(({ hints }) => hints)),
  };
}

function ranked<Row extends Score>(rows: readonly Row[]): (Row & LeagueRow)[] {
  const bestFirst = (a: Score, b: Score): number =>
    b.completed - a.completed || b.points - a.points || a.hints - b.hints;
  const sorted = rows.toSorted((a, b) => bestFirst(a, b) || byNickname(a, b));
  let rank = 1;
  return sorted.map((row, index) => {
    if (bestFirst(sorted[rank - 1], row) !== 0) rank = index + 1;
    return { ...row, rank };
  });
}

export async function leagueOf(visit: GroupVisit): Promise<League> {
  requireLeague(visit);
  const date = today(visit);
  const monday = mondayOf(date);
  const rows = await visit.db
    .selectFrom('group_dailies')
    .innerJoin('group_members', 'id', 'member_id')
    .select(['member_id', 'date', 'slot', 'summary'])
    .where('group_id', '=', visit.group.id)
    .where('date', '>=', monday)
    .execute();
  const dailies = rows.map(({ summary, ...row }) => ({ ...row, ...(JSON.parse(summary) as Summary) }));
  const byMember = groupBy(dailies, ({ member_id }) => member_id);
  const members = (await listMembers(visit)).map((member) => ({ member, week: byMember.get(member.id) ?? [] }));
  return {
    date,
    monday,
    today: ranked(
      members.map(({ member, week }) => {
        const day = week.filter((daily) => daily.date === date);
        return {
          ...scoreOf(member, day),
          slots: Object.fromEntries(day.map(({ slot, standing }) => [slot, standing])),
        };
      }),
    ),
    week: ranked(
      members.map(({ member, week }) => ({
        ...scoreOf(member, week),
        days: new Set(week.map((daily) => daily.date)).size,
      })),
    ),
  };
}
