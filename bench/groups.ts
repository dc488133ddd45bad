import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../src/core/random.ts';
import { orThrow } from '../src/core/refusal.ts';
import type { GroupRequests, OwnerLive } from '../src/formats/groups.ts';
import type { Puzzle } from '../src/games/registry.ts';
import { runJobHere } from '../src/jobs/table.ts';
import { hasPostgres, startPostgres } from '../tests/support/postgres.ts';
import { startSite } from '../tests/support/site.ts';
import { duration, median, type Row, timeOnce } from './measure.ts';

const ROOMS = 100;
const ROOM_SIZE = 30;
const SCHOOL_SIZE = 500;
const SCHOOL_ADDRESS = '203.0.113.1';
/** Each pupil enters a move at a random moment of every turn, and two in three are finds. */
const TURN_MS = 15_000;
const TURNS = 3;
/** A single room is at its busiest from its first turn. */
const SCHOOL_TURNS = 1;
const VISIT_EVERY_MS = 50;

type Answer<Request extends keyof GroupRequests> = GroupRequests[Request]['answer'];

/** Visitors at one address, which the site is told by a trusted proxy's header. */
interface Place {
  ask<Reply>(line: string, secret?: string, body?: object): Promise<Reply>;
  /** Asks for news again and again, until the place is left. */
  follow<Reply extends { version: number }>(path: string, secret: string, hear: (reply: Reply) => void): Promise<void>;
  leave(): void;
  readonly counts: { sent: number; refused: number };
}

function placeAt(url: string, address: string): Place {
  // Idle connections are dropped here before the server drops them, or a request could meet one as it closes.
  const agent = new Agent({ keepAlive: true, timeout: 30_000 });
  const counts = { sent: 0, refused: 0 };
  let isLeft = false;
  function ask<Reply>(line: string, secret = '', body?: object): Promise<Reply> {
    const [method, path] = line.split(' ');
    const headers = { Authorization: `Bearer ${secret}`, 'X-Forwarded-For': address };
    counts.sent++;
    return new Promise((resolve) => {
      // A page would try again too. Once its place is left, a request that was cut off is never answered.
      const fail = (): void => {
        if (isLeft) return;
        counts.refused++;
        resolve(sleep(1000).then(() => ask<Reply>(line, secret, body)));
      };
      request(url + path, { method, headers, agent }, (response) => {
        if (response.statusCode === 429 || response.statusCode === 503) return void response.resume().on('end', fail);
        const chunks: Buffer[] = [];
        if ((response.statusCode ?? 0) >= 300) counts.refused++;
        response.on('data', (chunk) => chunks.push(chunk)).on('error', fail);
        response.on('end', () => resolve(JSON.parse(Buffer.concat(chunks).toString())));
      })
        .on('error', fail)
        .end(JSON.stringify(body));
    });
  }
  return {
    ask,
    counts,
    async follow(path, secret, hear) {
      type Reply = Parameters<typeof hear>[0];
      for (let after = ''; !isLeft; ) {
        const reply = await ask<Reply>(`GET ${path}?after=${after}`, secret);
        after = `${reply.version}`;
        hear(reply);
      }
    },
    leave() {
      isLeft = true;
      agent.destroy();
    },
  };
}

interface Room {
  readonly place: Place;
  readonly key: string;
  readonly tokens: readonly string[];
}

async function openRoom(place: Place, size: number): Promise<Room> {
  const { code, key } = await place.ask<Answer<'POST api/groups'>>('POST api/groups', '', { name: 'A class' });
  const joins = Array.from({ length: size }, (_, pupil) =>
    place.ask<Answer<'POST api/groups/join'>>('POST api/groups/join', '', { code, nickname: `Pupil ${pupil}` }),
  );
  return { place, key, tokens: (await Promise.all(joins)).map(({ token }) => token) };
}

interface Round {
  readonly puzzle: Puzzle;
  readonly solutions: readonly string[];
  readonly turns: number;
}

/** Returns, for each find, the time from its sending until the projector's count took it in. */
async function playRound(
  { place, key, tokens }: Room,
  { puzzle, solutions, turns }: Round,
  seed: string,
): Promise<number[]> {
  const random = seededRandom(seed);
  const sentAt: number[] = [];
  const delays: number[] = [];
  place.follow<OwnerLive>('api/groups/live', key, ({ round }) => {
    while (delays.length < (round?.finds ?? 0)) delays.push(performance.now() - sentAt[delays.length]);
  });
  await sleep(random.between(0, TURN_MS));
  const { id } = await place.ask<Answer<'POST api/groups/round'>>('POST api/groups/round', key, { puzzle });
  const moves = tokens.flatMap((token, pupil) =>
    Array.from({ length: turns }, async (_, turn) => {
      await sleep(turn * TURN_MS + random.between(0, TURN_MS));
      const solution = solutions[(pupil + turn) % solutions.length];
      const isFind = (pupil + turn) % 3 > 0;
      if (isFind) sentAt.push(performance.now());
      await place.ask(`POST api/groups/tasks/${id}/moves`, token, {
        puzzle: 0,
        moves: [isFind ? solution : `${solution}+1`],
      });
    }),
  );
  await Promise.all(moves);
  await sleep(2000);
  await place.ask(`PATCH api/groups/tasks/${id}`, key, { isRevealed: true });
  return sentAt.map((_, find) => delays[find] ?? Infinity);
}

function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1];
}

function spread(samples: readonly number[]): string {
  return `median ${duration(median(samples))}, 95% within ${duration(percentile(samples, 0.95))}`;
}

async function playRooms(
  url: string,
  rooms: readonly Room[],
  round: Round,
): Promise<{ finds: number[]; visits: number[] }> {
  for (const { place, tokens } of rooms) {
    // Each phone has had its first answer before the next room is seated.
    await Promise.all(
      tokens.map((token) => new Promise((seated) => place.follow('api/groups/me/live', token, seated))),
    );
  }
  const visitor = placeAt(url, '192.0.2.1');
  const visits: Promise<number>[] = [];
  const visiting = setInterval(() => visits.push(timeOnce(() => visitor.ask('GET api/today.json'))), VISIT_EVERY_MS);
  const finds = (await Promise.all(rooms.map((room, index) => playRound(room, round, `room ${index}`)))).flat();
  clearInterval(visiting);
  const times = await Promise.all(visits);
  for (const place of [visitor, ...rooms.map((room) => room.place)]) place.leave();
  return { finds, visits: times };
}

function refusals(places: readonly Place[]): string {
  const total = (name: 'sent' | 'refused'): number => places.reduce((sum, { counts }) => sum + counts[name], 0);
  return `${total('refused')} of ${total('sent')} requests refused or cut off`;
}

async function manyRooms(url: string, round: Round, on: string): Promise<Row[]> {
  const rooms: Room[] = [];
  while (rooms.length < ROOMS) rooms.push(await openRoom(placeAt(url, `198.51.100.${rooms.length + 1}`), ROOM_SIZE));
  const { finds, visits } = await playRooms(url, rooms, round);
  const inTime = finds.filter((delay) => delay <= 1000).length;
  return [
    {
      job: `${ROOMS} live rooms of ${ROOM_SIZE}, on ${on}: from a find to its projector`,
      result: spread(finds),
      beside: `${inTime} of ${finds.length} within a second; ${refusals(rooms.map(({ place }) => place))}`,
    },
    { job: '`/api/today.json` meanwhile', result: spread(visits) },
  ];
}

/** They join all at once, play a round, and then each hand in a task's every solution, one move at a time. */
async function oneSchool(url: string, round: Round, on: string): Promise<Row> {
  const place = placeAt(url, SCHOOL_ADDRESS);
  const room = await openRoom(place, SCHOOL_SIZE);
  const { finds } = await playRooms(url, [room], { ...round, turns: SCHOOL_TURNS });
  const later = placeAt(url, SCHOOL_ADDRESS);
  const { id } = await later.ask<{ id: string }>('POST api/groups/tasks', room.key, { puzzles: [round.puzzle] });
  await Promise.all(
    room.tokens.map(async (token) => {
      await later.ask(`GET api/groups/tasks/${id}`, token);
      for (const move of round.solutions)
        await later.ask(`POST api/groups/tasks/${id}/moves`, token, { puzzle: 0, moves: [move] });
    }),
  );
  later.leave();
  return {
    job: `${SCHOOL_SIZE} pupils behind one address, on ${on}: joining, a live round and homework`,
    result: refusals([place, later]),
    beside: `finds on the projector: ${spread(finds)}`,
  };
}

async function onDatabase(on: string, round: Round, env = {}): Promise<Row[]> {
  const site = await startSite({ env: { RECKON_TRUSTED_PROXIES: '127.0.0.1', ...env } });
  try {
    await site.json('api/today.json');
    return [...(await manyRooms(site.url, round, on)), await oneSchool(site.url, round, on)];
  } finally {
    await site.stop();
    process.stderr.write(site.log);
  }
}

export async function run(): Promise<Row[]> {
  const puzzle = orThrow(await runJobHere('generate', { game: 'tiles', level: 'medium', seed: 'groups' }));
  const round = { puzzle, solutions: orThrow(await runJobHere('answers', puzzle)).solutions, turns: TURNS };
  const rows = await onDatabase('SQLite', round);
  if (!hasPostgres) return rows;
  const cluster = await startPostgres();
  try {
    return [...rows, ...(await onDatabase('PostgreSQL', round, { RECKON_DATABASE: cluster.createDatabase() }))];
  } finally {
    cluster.stop();
  }
}
