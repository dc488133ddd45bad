import { expect, it } from 'vitest';
import { releaseToday } from '../../src/publishing/days/release.ts';
import { readLog } from '../../src/publishing/editor/log.ts';
import { approveEntries, moveEntry, pinEntry, removeEntries, replaceEntry } from '../../src/publishing/queue/change.ts';
import { listQueue } from '../../src/publishing/queue/entries.ts';
import { importQueue, importSummary } from '../../src/publishing/queue/import.ts';
import { onBothDatabases, openContext } from '../support/databases.ts';
import { enqueue, guess } from '../support/queue.ts';
import { quickJobs } from '../support/quick-jobs.ts';

const answersIn = async (context) => (await listQueue(context)).map(({ puzzle }) => puzzle.answer);

onBothDatabases((newDatabase) => {
  const open = () => openContext(newDatabase(), { runJob: quickJobs });

  it('approves, reorders, pins and removes, and logs each', async () => {
    const context = await open();
    const [a, b, c] = await enqueue(context, [guess('(2+5)*3'), guess('(2+6)*3'), guess('(2+7)*3')], {
      approve: false,
    });
    await approveEntries(context, [a, c]);
    await moveEntry(context, c, 'up');
    await moveEntry(context, a, 'down'); // It is last already.
    await pinEntry(context, b, '2031-04-01');
    expect(await listQueue(context)).toMatchObject([
      { id: c, status: 'approved', date: null },
      { id: b, status: 'draft', date: '2031-04-01', missed: false },
      { id: a, status: 'approved', date: null },
    ]);

    await removeEntries(context, [a, b]);
    expect(await answersIn(context)).toEqual(['(2+7)*3']);
    const log = await readLog(context);
    expect(log.map(({ action }) => action)).toEqual(['remove', 'pin', 'move', 'approve', 'add']);
    expect(await readLog(context, { before: log[3].id })).toEqual([log[4]]);
  });

  it('refuses a pin on a past, published or pinned date', async () => {
    const context = await open();
    await releaseToday(context);
    const [id] = await enqueue(context, [guess('(2+5)*3'), guess('(2+6)*3', '2031-03-12')]);
    expect((await pinEntry(context, id, '2031-03-09')).message).toMatch(/in the past/);
    expect((await pinEntry(context, id, '2031-03-10')).message).toMatch(/already published/);
    expect((await pinEntry(context, id, '2031-03-12')).message).toMatch(/another Guess is pinned/);
    expect((await pinEntry(context, id, '2031-02-30')).message).toMatch(/not a date/);
    expect(await pinEntry(context, id, '2031-03-11')).toBeUndefined();
  });

  it('gives a date to only one of two editors who ask at once', async () => {
    const context = await open();
    const ids = await enqueue(context, [guess('(2+5)*3'), guess('(2+6)*3')]);
    const outcomes = await Promise.all(ids.map((id) => pinEntry(context, id, '2031-04-01')));
    expect(outcomes.filter(Boolean)).toMatchObject([{ code: 'date' }]);
  });

  it('changes nothing when one of several IDs is unknown', async () => {
    const context = await open();
    const [id] = await enqueue(context, [guess('(2+5)*3')], { approve: false });
    expect((await approveEntries(context, [id, 'nonsense'])).message).toBe('The queue has no entry nonsense');
    expect(await removeEntries(context, [id, 'nonsense'])).toMatchObject({ code: 'unknown-entry' });
    expect(await listQueue(context)).toMatchObject([{ status: 'draft' }]);
  });

  it('flags a draft whose day came, and approves it only with another date', async () => {
    const context = await open();
    const [id] = await enqueue(context, [guess('(2+5)*3', '2031-03-10')], { approve: false });
    await releaseToday(context);
    expect(await listQueue(context)).toMatchObject([{ missed: true }]);
    expect(await approveEntries(context, [id])).toMatchObject({ code: 'date' });
    await pinEntry(context, id, null);
    expect(await approveEntries(context, [id])).toBeUndefined();
  });

  it("warns of repeats, a rearranged answer's too", async () => {
    const context = await open();
    await enqueue(context, [guess('(2+5)*3')]);
    await releaseToday(context);
    await enqueue(context, [
      guess('(5+2)*3', '2031-05-01'),
      guess('(2+6)*3', '2031-05-02'),
      guess('(2+6)*3', '2031-05-03'),
    ]);
    expect((await listQueue(context)).map(({ warnings }) => warnings)).toEqual([
      ['A repeat: it was published on 2031-03-10'],
      ['A repeat: it is in the queue more than once'],
      ['A repeat: it is in the queue more than once'],
    ]);
  });

  it('replaces an entry in its place, as a draft', async () => {
    const context = await open();
    const [id, other] = await enqueue(context, [guess('(2+5)*3'), guess('(2+6)*3')]);
    const replacement = await context.runJob('verify', guess('(2+7)*3'));
    expect(await replaceEntry(context, id, replacement)).toBeUndefined();
    expect(await replaceEntry(context, other, replacement)).toMatchObject({ code: 'repeat' });
    expect(await answersIn(context)).toEqual(['(2+7)*3', '(2+6)*3']);
    expect((await listQueue(context)).map(({ status }) => status)).toEqual(['draft', 'approved']);
  });

  it('moves a puzzle whose row has another date, and says what an import did', async () => {
    const context = await open();
    const importing = async (rows, options = {}) =>
      importSummary(await importQueue(context, Buffer.from(JSON.stringify(rows)), options), options).join(' ');
    const schedule = async () =>
      (await listQueue(context)).map(({ puzzle, date, status }) => `${puzzle.target} ${date?.slice(8)} ${status}`);
    const file = (first, second) => [guess('(2+5)*3', `2031-04-${first}`), guess('(2+6)*3', `2031-04-${second}`)];
    expect(await importing(file('01', '02'))).toBe('Imported 2 drafts.');

    expect(await importing(file('02', '01'), { dryRun: true })).toBe('Would move 2 puzzles to another date.');
    expect(await schedule()).toEqual(['21 01 draft', '24 02 draft']);
    await importing(file('02', '01'));
    expect(await schedule()).toEqual(['21 02 draft', '24 01 draft']);
    expect(await importing(file('03', '01'), { approve: true })).toBe(
      'Approved 2 drafts that the queue already had. Moved 1 puzzle to another date.',
    );
    await importing(file('01', '02'));
    expect(await schedule()).toEqual(['21 01 approved', '24 02 approved']);
    expect(await importing(file('01', '02'))).toBe('The queue already has 2 rows. There is nothing new to import.');

    // Only a file that has a puzzle on two dates runs it twice.
    await importing([guess('(2+5)*3', '2031-04-09'), ...file('01', '02')]);
    expect(await schedule()).toEqual(['21 01 approved', '24 02 approved', '21 09 draft']);
  });

  it('adds nothing twice, even after a pin or a release, but approves what it has', async () => {
    const context = await open();
    const rows = [guess('(2+5)*3', '2031-03-10'), guess('(2+6)*3', '2031-03-20'), guess('(2+7)*3')];
    const [, second] = await enqueue(context, rows, { approve: false });
    expect(await enqueue(context, rows)).toEqual([]);
    await pinEntry(context, second, '2031-03-21');
    await releaseToday(context);
    context.setClock('2031-03-15T00:00:00Z');

    expect(await enqueue(context, rows)).toEqual([]);
    expect(await listQueue(context)).toMatchObject([
      { status: 'approved', date: '2031-03-21' },
      { status: 'approved' },
    ]);
  });
});
