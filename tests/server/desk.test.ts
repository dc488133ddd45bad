import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { refuse } from '../../src/core/refusal.ts';
import { slotId } from '../../src/games/slots.ts';
import type { RunJob } from '../../src/jobs/table.ts';
import { listCorrections, submitCorrection } from '../../src/publishing/corrections/corrections.ts';
import { catalogId } from '../../src/publishing/days/catalog.ts';
import { publishedDay, publishedPuzzle } from '../../src/publishing/days/published.ts';
import { releaseToday } from '../../src/publishing/days/release.ts';
import { listQueue } from '../../src/publishing/queue/entries.ts';
import { planDays } from '../../src/publishing/queue/plan.ts';
import { onBothDatabases, openContext } from '../support/databases.ts';
import { editorOf } from '../support/desk.ts';
import { enqueue, guess } from '../support/queue.ts';
import { quickJobs } from '../support/quick-jobs.ts';

const MARKUP = `<x-y a="b">'&`;
const fixture = (name: string) => new File([readFileSync(new URL(`../fixtures/${name}`, import.meta.url))], name);

onBothDatabases((newDatabase) => {
  async function openDesk(options = {}) {
    const context = await openContext(newDatabase(), { runJob: quickJobs, ...options });
    return { context, editor: await editorOf(context) };
  }

  it('composes: shows solutions and reasons, refuses a bad puzzle or date, and edits in place', async () => {
    const { context, editor } = await openDesk();
    const blanks = (equation: string, more = {}) => ({ game: 'blanks', equation, intent: 'approve', ...more });
    expect((await editor.post('/desk/preview', blanks('_*_+_=47'))).text).toMatch(/Ready to publish.*5×8\+7=47/);
    expect((await editor.post('/desk/preview', blanks('_*_=49'))).text).toMatch(/cannot be published.*7×7=49/);

    const refused = await editor.post('/desk/compose', blanks('_*_=49'));
    expect([refused.status, refused.html.includes('value="_*_=49"')]).toEqual([422, true]);
    expect((await editor.post('/desk/compose', blanks('_*_=24', { date: '2031-03-09' }))).text).toContain(
      'in the past',
    );
    await editor.post('/desk/compose', blanks('_*_=24', { intent: 'check' }));
    expect(await listQueue(context)).toEqual([]);

    await editor.post('/desk/compose', blanks('_*_=24', { intent: 'draft' }));
    await editor.post('/desk/compose', blanks('_*_=12'));
    expect((await editor.post('/desk/compose', blanks('_*_=12'))).text).toContain('The queue has this puzzle');
    const [{ id }] = await listQueue(context);
    expect((await editor.get(`/desk/compose?entry=${id}`)).html).toContain('value="_*_=24"');
    await editor.post('/desk/compose', blanks('_*_=18', { entry: id, date: '2031-03-20' }));
    expect(await listQueue(context)).toMatchObject([
      { puzzle: { equation: '_*_=18' }, status: 'approved', date: '2031-03-20' },
      { puzzle: { equation: '_*_=12' }, status: 'approved', date: null },
    ]);
  });

  it('pins, reorders and removes, and the release does what the calendar foretold', async () => {
    const { context, editor } = await openDesk();
    const [first, second] = await enqueue(context, [guess('(2+5)*3'), guess('(2+6)*3')]);
    await enqueue(context, [guess('(2+9)*3')], { approve: false });
    const [third, pinned, removed] = await enqueue(context, [guess('(2+7)*3'), guess('(2+8)*3'), guess('(2+4)*3')]);
    await editor.post('/desk/entries/up', { selected: third });
    await editor.post('/desk/entries/pin', { selected: pinned, date: '2031-03-12' });
    await editor.post('/desk/entries/remove', { selected: removed });
    expect((await editor.post('/desk/entries/pin', { selected: first, date: '2031-03-12' })).text).toContain(
      'is taken',
    );

    const queue = await listQueue(context);
    const foretold = async (from: string) =>
      (await planDays(context, queue, from, '2031-03-15')).map(({ date, slots }) => {
        const plan = slots.find(({ slot }) => slot.game === 'guess');
        return { date, id: plan?.entry?.id, puzzle: plan?.entry?.puzzle };
      });
    const plan = await foretold('2031-03-11');
    expect(plan.map(({ id }) => id)).toEqual([first, pinned, third, second, undefined]);
    expect(await foretold('2031-03-13')).toEqual(plan.slice(2));
    for (const { date, puzzle } of plan.slice(0, 4)) {
      context.setClock(`${date}T00:00:00Z`);
      await releaseToday(context);
      expect(await publishedPuzzle(context, `${date}/guess/standard`)).toMatchObject(puzzle);
    }
    expect((await editor.get('/desk/log')).text).toMatch(/Released Guess.*Removed Guess.*Pinned Guess.*Moved Guess/);
  });

  it('fills free slots with different drafts, rerolls one, and releases only those approved', async () => {
    const { context, editor } = await openDesk();
    await enqueue(context, [guess('(2+5)*3'), guess('(2+6)*3', '2031-03-13')]);
    const slot = ['guess/standard', 'tiles/easy'];
    const fill = (from: string, to: string) => editor.post('/desk/fill', { from, to, slot });
    expect((await fill('2031-03-11', '2031-06-11')).text).toContain('At most 62 days');
    expect((await fill('2031-03-14', '2031-03-11')).text).toContain('comes before');
    expect((await fill('2031-03-01', '2031-03-14')).text).toContain('Made 6 drafts');
    expect((await fill('2031-03-11', '2031-03-14')).text).toContain('already taken care of');

    const drafts = async () => (await listQueue(context)).filter(({ status }) => status === 'draft');
    const tomorrows = async () => (await drafts()).filter(({ date }) => date === '2031-03-11');
    expect(new Set((await drafts()).map(({ puzzle }) => catalogId(puzzle))).size).toBe(6);
    const [before] = await tomorrows();
    await editor.post('/desk/entries/reroll', { selected: before.id });
    const [after] = await tomorrows();
    expect([slotId(after.puzzle), catalogId(after.puzzle) === catalogId(before.puzzle)]).toEqual(['tiles/easy', false]);

    // A page from before the reroll approves nothing that the editor has not seen.
    await editor.post('/desk/entries/approve', { selected: [before.reference] });
    expect(await drafts()).toHaveLength(6);
    await editor.post('/desk/entries/approve', { selected: [after.id] });
    expect((await editor.get('/desk')).text).toContain('3 drafts for the next 3 days');
    for (const date of ['2031-03-11', '2031-03-12']) {
      context.setClock(`${date}T00:00:00Z`);
      await releaseToday(context);
    }
    expect((await publishedDay(context, '2031-03-11'))?.puzzles[0]).toMatchObject(after.puzzle);
    expect((await editor.get('/desk/queue')).text.match(/It missed its day, 2031-03-12/g)).toHaveLength(2);
  });

  it('tells of unfilled slots, missed pins, repeats, a low catalog and a withdrawn walkthrough', async () => {
    const runJob = (async (name, input) =>
      name === 'generate' && input.level === 'hard' ? refuse('dry', 'Nothing fits') : quickJobs(name, input)) as RunJob;
    const { context, editor } = await openDesk({ runJob });
    await enqueue(context, [
      guess('(2+5)*3', '2031-03-12'),
      guess('(2+5)*3', '2031-03-20'),
      guess('(2+6)*3', '2031-03-11'),
    ]);
    await editor.get('/desk');
    await context.db.updateTable('walkthroughs').set({ status: 'published', body: '2 + 2 = 5' }).execute();
    context.setClock('2031-03-12T08:00:00Z');
    await releaseToday(context);

    const { text } = await editor.get('/desk');
    expect(text).toContain('Today has no Tiles Hard. Nothing fits.');
    expect(text).toContain('1 puzzle missed a pinned day');
    expect(text).toContain('1 approved puzzle would be a repeat');
    expect(text).toContain('The catalog is low');
    expect(text).toMatch(/was taken off the site. “2 \+ 2 = 5” is not true/);
    expect(text).toContain('Wednesday, March 12, 2031: 7 published, 1 not released');
  });

  it('imports a file whole or not at all', async () => {
    const { context, editor } = await openDesk();
    const bad = await editor.post('/desk/import', { file: fixture('queue-bad.csv') });
    expect(bad.text.match(/Row \d/g)).toEqual(['Row 3', 'Row 4', 'Row 5', 'Row 6']);
    expect((await editor.post('/desk/import', { file: fixture('queue.csv'), 'dry-run': 'yes' })).text).toContain(
      'Would import 4 drafts',
    );
    expect(await listQueue(context)).toEqual([]);
    const approved = await editor.post('/desk/import', { file: fixture('queue-spreadsheet.csv'), approve: 'on' });
    expect(approved.text).toContain('Imported 4 approved puzzles');
    expect((await editor.post('/desk/import', { file: fixture('queue.json') })).text).toContain('already has 4 rows');
  });

  it('shows a report and revises its puzzle, with all markup kept as text', async () => {
    const { context, editor } = await openDesk({ site: { name: MARKUP } });
    await enqueue(context, [guess('(2+5)*3')]);
    await releaseToday(context);
    const puzzleId = '2031-03-10/guess/standard';
    await submitCorrection(context, { puzzleId, attempt: MARKUP, step: MARKUP, replyTo: `${MARKUP}@a.b?bcc=c` });
    const inbox = await editor.get('/desk/corrections');
    expect(inbox.text).toContain('The rules refuse this.');
    expect(inbox.html).not.toContain('mailto:');

    const revision = { answer: '(3+4)*3', intent: 'revise' };
    expect((await editor.post(`/desk/revise/${puzzleId}`, revision)).text).toContain('needs a note');
    const pages = [inbox, await editor.post(`/desk/revise/${puzzleId}`, { ...revision, note: MARKUP })];
    expect(await publishedPuzzle(context, puzzleId)).toMatchObject({ revision: 2, answer: '(3+4)*3', note: MARKUP });

    const [{ id }] = await listCorrections(context, 'open');
    pages.push(
      await editor.post('/desk/corrections', { report: id, status: 'closed' }),
      await editor.get('/desk/corrections?status=closed'),
      await editor.post('/desk/compose', { game: 'tiles', tiles: MARKUP, date: MARKUP, back: MARKUP, intent: 'draft' }),
      await editor.post('/desk/entries/remove', { selected: `${MARKUP}\0` }),
    );
    for (const { html } of pages) {
      expect(html).not.toContain('<x-y');
      expect(html.slice(html.indexOf('<main'), html.indexOf('</main'))).toContain('&lt;x-y');
    }
    expect(await listCorrections(context, 'open')).toEqual([]);
  });

  it('answers an address that means nothing with 404 or the nearest page', async () => {
    const { context, editor } = await openDesk();
    const missing = [
      '?month=2031-13',
      '?month=9999-12',
      '/days/soon',
      '/revise/2031-03-11/guess/standard',
      '/walkthroughs/%00',
    ];
    for (const place of missing) expect([place, (await editor.get(`/desk${place}`)).status]).toEqual([place, 404]);
    for (const place of ['/log?before=x', '/queue?page=99', '/compose?game=chess', '/compose?entry=%00', '/sign-in']) {
      expect([place, (await editor.get(`/desk${place}`)).status]).toEqual([place, 200]);
    }
    expect(context.errors).toEqual([]);
  });
});
