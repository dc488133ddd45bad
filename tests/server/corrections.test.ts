import { sql } from 'kysely';
import { expect, it } from 'vitest';
import type { Verdict } from '../../src/game/rules.ts';
import { RULES } from '../../src/games/parts.ts';
import { solveTiles } from '../../src/index.ts';
import { worded } from '../../src/language/say.ts';
import { openGame, playMove } from '../../src/player/game.ts';
import { reportQuery, type Submission } from '../../src/player/report.ts';
import {
  countCorrections,
  listCorrections,
  setCorrectionStatus,
} from '../../src/publishing/corrections/corrections.ts';
import { publishedPuzzle } from '../../src/publishing/days/published.ts';
import { releaseToday } from '../../src/publishing/days/release.ts';
import { revisePuzzle } from '../../src/publishing/days/revise.ts';
import { keepHouse } from '../../src/server/schedule/housekeeping.ts';
import { onBothDatabases, openContext } from '../support/databases.ts';
import { editorOf } from '../support/desk.ts';
import { enqueue, guess } from '../support/queue.ts';
import { quickJobs } from '../support/quick-jobs.ts';

const DATE = '2031-03-10';
const GUESS = `${DATE}/guess/standard`;
const BOARD = { tiles: [8, 11, 3, 12, 5, 4, 6], center: 8, target: 20 };

async function open(database?: string) {
  const context = await openContext(database, { runJob: quickJobs });
  await enqueue(context, [guess('(2+5)*3'), { game: 'tiles', level: 'easy', ...BOARD, tiles: BOARD.tiles.join(' ') }]);
  await releaseToday(context);
  return context;
}

function send(context, fields) {
  const body = new URLSearchParams({ date: DATE, slot: 'guess/standard', attempt: '(3+4)*3', ...fields });
  return context.request('/corrections', { method: 'POST', body });
}

/** Plays the moves, and sends what the game's report link holds. Returns the last verdict as the player had it. */
async function playAndReport(context, id, settings, moves) {
  let events = 0;
  const recorder = { now: () => 0, today: () => DATE, newId: () => `${++events}`, record() {} };
  const puzzle = await publishedPuzzle(context, id);
  let game = openGame({ rules: RULES.of(puzzle.game), puzzle, settings, events: [] }, recorder);
  let last: Submission | undefined;
  let verdict: Verdict | undefined;
  for (const move of moves) {
    last = { move, before: game.attempt };
    ({ game, verdict } = playMove(game, move, recorder));
  }
  const query = reportQuery(game, last);
  expect(query.toString().length).toBeLessThan(2200);
  expect((await send(context, { slot: id.slice(DATE.length + 1), ...Object.fromEntries(query) })).status).toBe(200);
  return { verdict: verdict.verdict, message: verdict.message };
}

it.each([
  [{ hardMode: true }, ['(2+9)*9', '(3+4)*3'], 'Hard mode'],
  [{ exactOrder: true }, ['(5+2)*3'], 'elsewhere'],
  [{ hardMode: true, exactOrder: true }, ['(2+9)*9', '(2+4)*3', '(2+5)*3'], 'Solved in 3'],
  [{}, ['(2+9)*9', '(2+9)*9'], 'already guessed'],
  [{}, ['(2+9)*9', '(5+2)*3'], 'Solved in 2'],
])('replays a Guess with the settings %o and the guesses %o as it was played', async (settings, moves, words) => {
  const context = await open();
  const played = await playAndReport(context, GUESS, settings, moves);
  expect(worded(played.message)).toContain(words);
  expect(await listCorrections(context, 'open')).toMatchObject([{ replay: played }]);
});

it('reports a repeat of the first of more finds than a link holds', async () => {
  const context = await open();
  const finds = solveTiles({ ...BOARD, operators: 'basic' }).solutions.slice(0, 300);
  const played = await playAndReport(context, `${DATE}/tiles/easy`, {}, ['8+12', ...finds, '12+8']);
  expect(played.verdict).toBe('duplicate');
  const [{ replay }] = await listCorrections(context, 'open');
  expect(replay).toMatchObject(played);
  expect(replay.earlier.length).toBeLessThan(finds.length);
});

it('stores no sentence, and tells the editor what the reader was told, also after a revision', async () => {
  const context = await open();
  const { message } = await playAndReport(context, GUESS, { hardMode: true }, ['(2+9)*9', '(3+4)*3']);
  const [{ replay }] = await context.db.selectFrom('corrections').select('replay').execute();
  expect(replay).not.toMatch(/\w \w/);
  await revisePuzzle(context, GUESS, { answer: '(3+4)*3' }, 'Another answer.');
  const editor = await editorOf(context);
  const { text } = await editor.get('/desk/corrections');
  for (const words of [`The rules refuse this. ${worded(message)}`, '(2+9)*9', 'SettingsHard mode'])
    expect(text).toContain(words);

  await context.db
    .updateTable('corrections')
    .set({ replay: replay.replace('hard-mode', 'another-rule') })
    .execute();
  expect((await editor.get('/desk/corrections')).text).toContain('The rules refuse this. The rules have changed');
});

/** Adds reports that are a second apart, in the year before. */
async function addReports({ db }, count, status) {
  const rows = Array.from({ length: count }, (_, index) => {
    return sql`(${`${status} ${index}`}, ${new Date(Date.UTC(2030, 0, 1, 0, 0, index)).toISOString()})`;
  });
  for (let start = 0; start < count; start += 5000) {
    await sql`insert into corrections
      select column1, ${GUESS}, 1, '', '', null, '{}', ${status}, column2
      from (values ${sql.join(rows.slice(start, start + 5000))}) as added`.execute(db);
  }
}

onBothDatabases((newDatabase) => {
  it('takes 500 reports a day from one address, and hands back what was typed in the next', async () => {
    const context = await open(newDatabase());
    for (let sent = 0; sent < 500; sent++) {
      context.setClock(new Date(Date.UTC(2031, 2, 10, 12, sent)).toISOString());
      expect((await send(context, { form: `${sent}` })).status).toBe(200);
    }
    const refused = await send(context, { step: 'My own words' });
    expect([refused.status, await refused.text()]).toEqual([429, expect.stringContaining('My own words')]);
    expect((await send(context, { form: '499' })).status).toBe(200);
    expect(await countCorrections(context, 'open')).toBe(500);
    context.setClock('2031-03-11T00:00:00Z');
    expect((await send(context, {})).status).toBe(200);
  });

  it('refuses reports while the inbox is full, and drops only the oldest closed ones that have no room', async () => {
    const context = await open(newDatabase());
    await addReports(context, 25_000, 'open');
    await addReports(context, 25_000, 'closed');
    expect((await send(context, {})).status).toBe(507);
    await keepHouse(context);
    expect(await countCorrections(context, 'closed')).toBe(25_000);

    await setCorrectionStatus(context, 'open 24999', 'closed');
    expect((await send(context, {})).status).toBe(200);
    await keepHouse(context);
    expect([await countCorrections(context, 'open'), await countCorrections(context, 'closed')]).toEqual([
      25_000, 25_000,
    ]);
    expect(await setCorrectionStatus(context, 'closed 0', 'open')).toMatchObject({ code: 'unknown-correction' });
  });
});
