import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { orThrow } from '../../src/core/refusal.ts';
import { MAX_TASK_PUZZLES, MAX_WRONG_ENTRIES } from '../../src/formats/groups.ts';
import { GAMES } from '../../src/games/registry.ts';
import { runJobHere } from '../../src/jobs/table.ts';
import { onBothDatabases, openContext } from '../support/databases.ts';
import { BLANKS, FILLINGS, GUESS, groupsAt, REACH, TILES } from '../support/groups.ts';

const MINUTE = 60_000;

onBothDatabases((newDatabase) => {
  async function open() {
    const context = await openContext(newDatabase());
    return { context, ...groupsAt(context.request) };
  }

  it('takes the five plain requests from a new group to its table', async () => {
    const { ask } = await open();
    const made = await ask('POST', undefined, { name: 'Year 6' });
    const joined = await ask('POST /join', undefined, { code: made.body.code, nickname: 'Ann' });
    const task = await ask('POST /tasks', made.body.key, { puzzles: [BLANKS], due: '2031-03-11T16:00:00+01:00' });
    expect([made.status, joined.status, task.status]).toEqual([201, 201, 201]);
    expect(task.body.due).toBe('2031-03-11T15:00:00.000Z');
    const send = (moves: string[]) => ask(`POST /tasks/${task.body.id}/moves`, joined.body.token, { puzzle: 0, moves });
    expect(await send([FILLINGS[0], '1,1,1'])).toMatchObject({ status: 200, body: { completed: false } });
    expect((await send(FILLINGS)).body).toMatchObject({ completed: true, moves: FILLINGS });
    expect((await ask('GET /results.csv', made.body.key)).body).toBe(
      'Nickname,Task 1: completed,Task 1: finds,Task 1: wrong entries,Task 1: hints,Task 1: timing\r\nAnn,1,2,1,0,on time\r\n',
    );
  });

  it('sets a generated puzzle of every game, and its solutions complete it and are its listed ideas', async () => {
    const { newClass, send, get } = await open();
    const { set, pupils, key } = await newClass(['Ann']);
    for (const { id: game, levels } of GAMES) {
      const puzzle = orThrow(await runJobHere('generate', { game, level: levels[0].id, seed: 'homework' }));
      const task = await set([puzzle]);
      const work = await send(pupils[0], task, orThrow(await runJobHere('solve', puzzle)));
      expect(work).toMatchObject({ completed: true, finished: true });
      const results = await get(`GET /tasks/${task}/results`, key);
      expect(results.task.puzzles).toEqual([puzzle]);
      expect(results.puzzles[0].ideas[0].finders).toEqual([pupils[0].id]);
    }
  });

  it('believes no count, score or puzzle that it is sent', async () => {
    const { newClass, send, ask, refusal } = await open();
    const { set, pupils, key } = await newClass(['Ann']);
    const task = await set([{ ...BLANKS, choices: [...'0123456789'], count: 1 }]);
    expect(await send(pupils[0], task, [FILLINGS[0]], { completed: true })).toMatchObject({ completed: false });
    for (const bad of [{ ...BLANKS, equation: '_+_=99' }, { game: 'chess' }, { game: 'reach', target: 5 }, {}]) {
      const answer = await ask('POST /tasks', key, { puzzles: [GUESS, bad] });
      expect(answer).toMatchObject({ status: 422, body: { code: 'bad-puzzle', puzzle: 1 } });
    }
    for (const puzzles of [[], Array(MAX_TASK_PUZZLES + 1).fill(GUESS), 'tiles', [null]]) {
      expect(await refusal('POST /tasks', key, { puzzles })).toBe('400 bad-request');
    }
    for (const due of ['Friday', '2031-03-11', '2031-03-11T16:00:00', '2031-02-30T16:00:00Z', 5]) {
      expect(await refusal('POST /tasks', key, { puzzles: [GUESS], due })).toBe('400 bad-deadline');
    }
    const beyond = { puzzle: 1, moves: [] };
    expect(await refusal(`POST /tasks/${task}/moves`, pupils[0].token, beyond)).toBe('404 unknown-puzzle');
  });

  it('loses no move and counts none twice, when devices send at once and again', async () => {
    const { newClass, send, get } = await open();
    const { set, pupils, key } = await newClass(['Ann']);
    const task = await set([BLANKS]);
    const moves = [...FILLINGS, '1,1,1', '2,2,2', '3,3,3'];
    const hints = [{ solution: FILLINGS[0], step: 0 }];
    await Promise.all([...moves, ...moves].map((move) => send(pupils[0], task, [move], { hints })));
    const before = await get(`GET /tasks/${task}/results`, key);
    expect(before.rows[0].cells[0]).toMatchObject({ completed: true, finds: 2, wrong: 3, hints: 1 });
    await send(pupils[0], task, moves, { hints });
    expect(await get(`GET /tasks/${task}/results`, key)).toEqual(before);
    expect((await get(`GET /tasks/${task}`, pupils[0].token)).work[0]).toMatchObject({ completed: true, hints });
  });

  it('plays guesses in the order of arrival, and gives a second device no more of them', async () => {
    const { newClass, send, get } = await open();
    const { set, pupils, key } = await newClass(['Ann', 'Ben']);
    const task = await set([GUESS]);
    const misses = [3, 4, 5, 6, 7, 8].map((digit) => `(1+${digit})*2`);
    await send(pupils[0], task, [misses[0]]);
    await send(pupils[0], task, [misses[0], '(1 + 3) × 2', misses[1]]);
    const won = await send(pupils[0], task, [misses[1], '(2+1)*7']);
    expect(won).toMatchObject({ completed: true, moves: [misses[0], misses[1], GUESS.answer] });
    expect(await send(pupils[0], task, won.moves)).toEqual(won);

    await send(pupils[1], task, misses.slice(0, 3));
    const lost = await send(pupils[1], task, [...misses.slice(3), GUESS.answer]);
    expect(lost).toMatchObject({ completed: false, finished: true, moves: misses });
    const { puzzles } = await get(`GET /tasks/${task}/results`, key);
    expect(puzzles[0].commonestWrong.map(({ members }) => members)).toEqual([2, 2, 1, 1, 1, 1]);
  });

  it('keeps only so many wrong entries, and still takes a right one', async () => {
    const { newClass, send, get } = await open();
    const { set, pupils, key } = await newClass(['Ann']);
    const task = await set([BLANKS]);
    const junk = Array.from({ length: 150 }, (_, index) => `wrong\0\ud800 ${index}`);
    await send(pupils[0], task, ['9'.repeat(50_000), ' ', ...junk, ...FILLINGS]);
    const { rows } = await get(`GET /tasks/${task}/results`, key);
    expect(rows[0].cells[0]).toMatchObject({ completed: true, wrong: MAX_WRONG_ENTRIES });
  });

  it('tells late work from work that was only sent late, and follows a changed deadline', async () => {
    const { context, newClass, send, get } = await open();
    const { set, pupils, key } = await newClass(['Ann', 'Ben', 'Cal', 'Dee']);
    const task = await set([BLANKS], { due: '2031-03-10T13:00:00Z' });
    const isOpen = async () => (await get('GET /me', pupils[0].token)).tasks[0].areSolutionsOpen;
    await send(pupils[0], task, FILLINGS);
    expect(await isOpen()).toBe(false);
    context.setClock('2031-03-10T13:10:00Z');
    expect(await isOpen()).toBe(true);
    await send(pupils[0], task, [...FILLINGS, '1,1,1']);
    await send(pupils[1], task, FILLINGS, { ages: [30 * MINUTE, 20 * MINUTE] });
    await send(pupils[2], task, FILLINGS, { ages: [30 * MINUTE, 5 * MINUTE] });
    await send(pupils[3], task, FILLINGS, { ages: [1e300, 1e300] });
    const lateness = async () =>
      (await get(`GET /tasks/${task}/results`, key)).rows.map((row) => row.cells[0].lateness);
    expect(await lateness()).toEqual(['on-time', 'sent-late', 'late', 'late']);
    await get(`PATCH /tasks/${task}`, key, { due: null });
    expect(await lateness()).toEqual(Array(4).fill('on-time'));
    expect(await isOpen()).toBe(false);
    await get(`PATCH /tasks/${task}`, key, { isRevealed: true });
    expect(await isOpen()).toBe(true);
  });

  it('shows the teacher attempts, common mistakes and ideas, and a pupil nothing of another', async () => {
    const { context, newClass, send, get } = await open();
    const { set, pupils, key } = await newClass(['Ann', 'Ben', 'Cal']);
    const [ann, ben, cal] = pupils;
    const task = await set([TILES, REACH]);
    await send(ann, task, ['9+2', '9+8*2', '9+8+7']);
    context.setClock('2031-03-10T12:01:00Z');
    await send(ben, task, ['9 + 8 × 2', '7+8+9']);
    await send(ben, task, ['(25-5)*(2+3)'], { puzzle: 1 });
    const { rows, puzzles } = await get(`GET /tasks/${task}/results`, key);
    expect(rows.map(({ cells }) => cells.map((cell) => cell?.finds))).toEqual([
      [1, undefined],
      [1, 1],
      [undefined, undefined],
    ]);
    expect(puzzles[0].commonestWrong).toEqual([
      { move: '9+8*2', verdict: 'wrong-value', members: 2 },
      { move: '9+2', verdict: 'wrong-value', members: 1 },
    ]);
    expect(puzzles[0].ideas).toHaveLength(puzzles[0].total);
    expect(puzzles[0].ideas.filter(({ finders }) => finders.length > 0)).toMatchObject([{ finders: [ann.id, ben.id] }]);
    expect(puzzles[1].ideas.at(-1)).toMatchObject({ isExtra: true, finders: [ben.id] });
    const { entries } = await get(`GET /tasks/${task}/results/${ann.id}`, key);
    expect(entries[0].map(({ verdict }) => verdict)).toEqual(['wrong-value', 'wrong-value', 'accepted']);
    expect((await get('GET', key)).tasks[0]).toMatchObject({ begunBy: 2, completedBy: 0 });

    const seen = await Promise.all(['/me', '/me/live', `/tasks/${task}`].map((path) => get(`GET ${path}`, cal.token)));
    expect(JSON.stringify(seen)).not.toMatch(new RegExp(`Ann|Ben|${ann.id}|\\d ?\\+ ?8`));
  });

  it('writes names as text that no spreadsheet runs', async () => {
    const { context, newClass, get } = await open();
    const names = ['=1+1', '+1', '-1', '@a', '＝2', '<b>', 'a,"b"', 'x;=1', 'مريم'];
    const { set, key } = await newClass(names);
    const task = await set([BLANKS, GUESS], { title: '=cmd' });
    const [headings, ...rows] = Papa.parse<string[]>((await get('GET /results.csv', key)).trim()).data;
    expect(headings[1]).toBe("'=cmd: completed");
    expect(rows.map(([name]) => name).sort()).toEqual(names.map((name, at) => (at < 5 ? `'${name}` : name)).sort());
    expect((await get('GET', key)).members.map(({ nickname }) => nickname).sort()).toEqual(names.toSorted());

    const headers = { Authorization: `Bearer ${key}` };
    const response = await context.request(`/api/groups/results.csv?task=${task}`, { headers });
    expect(response.headers.get('Content-Type')).toBe('text/csv; charset=utf-8');
    expect(Buffer.from(await response.arrayBuffer()).toString()).toMatch(/^\uFEFFNickname,Puzzle 1.*Puzzle 2.*"x;=1"/s);
  });

  it('sets a task once however often its form is sent', async () => {
    const { newClass, get } = await open();
    const { set, key } = await newClass();
    const nonce = 'n'.repeat(20);
    const ids = await Promise.all([1, 2, 3].map(() => set([GUESS], { nonce })));
    expect(new Set(ids).size).toBe(1);
    expect(await set([GUESS], { nonce, title: 'Edited before the second press' })).toBe(ids[0]);
    await set([GUESS]);
    expect((await get('GET', key)).tasks).toHaveLength(2);
  });

  it('takes a deadline that has no seconds', async () => {
    const { newClass, get } = await open();
    const task = await get('POST /tasks', (await newClass()).key, { puzzles: [GUESS], due: '2031-03-14T18:00+01:00' });
    expect(task.due).toBe('2031-03-14T17:00:00.000Z');
  });
});
