import { expect, it } from 'vitest';
import { publishedPuzzle } from '../../src/publishing/days/published.ts';
import { releaseToday } from '../../src/publishing/days/release.ts';
import { readLog } from '../../src/publishing/editor/log.ts';
import { claimSubmission } from '../../src/publishing/editor/submissions.ts';
import { approveEntries, pinEntry, removeEntries } from '../../src/publishing/queue/change.ts';
import { listQueue } from '../../src/publishing/queue/entries.ts';
import { editorsWalkthroughs } from '../../src/publishing/walkthroughs/drafts.ts';
import { findWalkthrough } from '../../src/publishing/walkthroughs/read.ts';
import { onBothDatabases, openContext } from '../support/databases.ts';
import { editorOf, hiddenFields } from '../support/desk.ts';
import { enqueue, guess } from '../support/queue.ts';
import { quickJobs } from '../support/quick-jobs.ts';

const GUESS = '2031-03-10/guess/standard';
const REVISE = `/desk/revise/${GUESS}`;
const flashOf = ({ html }) => /id="flash".*?<p[^>]*>(.*?)<\/p>/s.exec(html)?.[1];
const ticksOf = ({ html }) => html.match(/<input id="select-[^>]*>/g).map((box) => box.includes(' checked'));

onBothDatabases((newDatabase) => {
  async function openDesk(database = newDatabase()) {
    const context = await openContext(database, { runJob: quickJobs });
    const editor = await editorOf(context);
    /** Loads a page, and gives a way to send one of its forms. */
    const openForm = async (page: string, form = page) => {
      const hidden = hiddenFields(await editor.get(page), form);
      return (fields: object, to = form) => editor.post(to, { ...hidden, ...fields });
    };
    return { context, editor, openForm };
  }

  it('does a write once, however often and wherever its form arrives', async () => {
    const database = newDatabase();
    const { context, editor } = await openDesk(database);
    const otherServer = await openContext(database, { runJob: quickJobs });
    await releaseToday(context);
    const [, , third] = await enqueue(context, [guess('(2+5)*3'), guess('(2+6)*3'), guess('(2+7)*3')]);
    const [draft] = await enqueue(context, [guess('(2+8)*3')], { approve: false });
    const [{ slug }] = await editorsWalkthroughs(context);
    const file = new File(['game,answer\nguess,(3+9)*3'], 'queue.csv');
    const writes = [
      [REVISE, REVISE, { answer: '(3+4)*3', note: 'Mended.', intent: 'revise' }, 'Published revision 2.'],
      ['/desk/queue', '/desk/entries/approve', { entry: third }, 'Moved up.', '/desk/entries/up'],
      ['/desk/drafts', '/desk/entries/approve', { entry: draft }, 'Rerolled.', '/desk/entries/reroll'],
      ['/desk/queue', '/desk/entries/approve', { entry: third }, 'Removed 1 puzzle.', '/desk/entries/remove'],
      ['/desk/compose?game=guess', '/desk/compose', { answer: '(3+8)*3', intent: 'draft' }, 'Saved as a draft.'],
      ['/desk', '/desk/fill', { from: '2031-04-01', to: '2031-04-02', slot: 'tiles/easy' }, 'Made 2 drafts.'],
      ['/desk/import', '/desk/import', { file }, 'Imported 1 draft.'],
      [
        `/desk/walkthroughs/${slug}`,
        `/desk/walkthroughs/${slug}`,
        { title: 'T', intent: 'draft' },
        'Saved as a draft.',
      ],
    ] as const;

    for (const [page, form, fields, news, path = form] of writes) {
      const hidden = hiddenFields(await editor.get(page), form);
      const sent = { ...hidden, ...fields };
      const body = new FormData();
      for (const [name, values] of Object.entries({ token: '', back: '', ...sent })) {
        for (const value of [values].flat()) body.append(name, value);
      }
      const headers = { cookie: `reckon_desk=${editor.cookies.get('reckon_desk')}` };
      const [{ id: logged }] = await readLog(context);
      const answers = await Promise.all(
        [context, otherServer, context].map((server) => server.request(path, { method: 'POST', body, headers })),
      );
      expect([path, new Set(answers.map(({ status }) => status)).size]).toEqual([path, 1]);
      expect((await editor.post(path, sent)).text).toContain(news);
      expect([path, (await readLog(context))[0].id]).toEqual([path, logged + 1]);
    }
  });

  it('tries a refused form afresh, and takes over one whose server went down', async () => {
    const { context, openForm } = await openDesk();
    const holder = await enqueue(context, [guess('(2+5)*3', '2031-04-01')]);
    const send = await openForm('/desk/compose?game=guess', '/desk/compose');
    const fields = { answer: '(2+6)*3', date: '2031-04-01', intent: 'approve' };
    expect(flashOf(await send(fields))).toContain('is taken');
    await removeEntries(context, holder);
    expect(flashOf(await send(fields))).toBe('Approved.');

    await claimSubmission(context, 'lost');
    context.setClock(new Date(context.now().getTime() + 121_000).toISOString());
    expect(await claimSubmission(context, 'lost')).toBeUndefined();
  });

  it('lets no second tab overwrite a revision or a walkthrough unseen', async () => {
    const { context, editor, openForm } = await openDesk();
    await releaseToday(context);
    const [{ slug }] = await editorsWalkthroughs(context);
    const article = `/desk/walkthroughs/${slug}`;
    const cases = [
      [
        REVISE,
        (note) => ({ answer: '(3+4)*3', note, intent: 'revise' }),
        async () => (await publishedPuzzle(context, GUESS)).note,
      ],
      [
        article,
        (body) => ({ title: 'T', body, intent: 'draft' }),
        async () => (await findWalkthrough(context, slug)).body,
      ],
    ] as const;
    const approveStarters = await openForm('/desk/walkthroughs', '/desk/walkthroughs/approve');
    const remove = await openForm(article);

    for (const [path, typed, stored] of cases) {
      const [first, second] = [await openForm(path), await openForm(path)];
      await first(typed('From the first tab'));
      const refused = await second(typed('From the second tab'));
      expect([refused.status, await stored()]).toEqual([422, 'From the first tab']);
      expect(refused.text).toMatch(/another tab.*From the first tab.*From the second tab/s);
      await editor.post(path, { ...hiddenFields(refused, path), ...typed('From the second tab') });
      expect(await stored()).toBe('From the second tab');
    }
    expect(flashOf(await approveStarters({}))).toContain('changed elsewhere');
    expect(flashOf(await remove({ intent: 'remove' }))).toContain('changed elsewhere');

    const late = await openForm(article);
    await (await openForm(article))({ intent: 'remove' });
    expect((await late({ title: 'T', body: 'An hour’s work', intent: 'draft' })).text).toContain('An hour’s work');
  });

  it('changes no entry that has changed since its page was drawn, and names no ID', async () => {
    const { context, editor, openForm } = await openDesk();
    const [id] = await enqueue(context, [guess('(2+5)*3')], { approve: false });
    const [{ reference }] = await listQueue(context);
    const edit = await openForm(`/desk/compose?entry=${id}`, '/desk/compose');
    await pinEntry(context, id, '2031-03-10');
    for (const action of ['approve', 'remove', 'reroll', 'unpin', 'up']) {
      expect(flashOf(await editor.post(`/desk/entries/${action}`, { entry: reference }))).toContain('has been changed');
    }
    const refused = await edit({ answer: '(2+6)*3', intent: 'approve' });
    expect(refused.html).toMatch(/another tab.*March 10, 2031.*value="\(2\+6\)\*3"/s);
    expect(await listQueue(context)).toMatchObject([{ id, date: '2031-03-10', status: 'draft' }]);

    await releaseToday(context);
    expect((await approveEntries(context, [id])).message).toMatch(/Give Guess “.*” another date/);
  });

  it('keeps a draft unticked through a reroll, an edit, an approval and an older tab', async () => {
    const { context, openForm } = await openDesk();
    await enqueue(
      context,
      ['(2+5)*3', '(2+6)*3', '(2+7)*3'].map((answer) => guess(answer)),
      { approve: false },
    );
    const references = async () => (await listQueue(context)).map(({ reference }) => reference);
    const openDrafts = () => openForm('/desk/drafts', '/desk/entries/approve');
    const [older, page] = [await openDrafts(), await openDrafts()];
    const [a, b, c] = await references();

    expect(ticksOf(await page({ selected: [b, c], entry: a }, '/desk/entries/reroll'))).toEqual([false, true, true]);
    const [{ id }] = await listQueue(context);
    await (await openForm(`/desk/compose?entry=${id}`, '/desk/compose'))({ answer: '(3+9)*3', intent: 'draft' });
    await (await openDrafts())({ selected: [c], entry: c }, '/desk/entries/edit');
    expect(ticksOf(await older({ selected: [a, b, c], entry: c }, '/desk/entries/reroll'))).toEqual([
      false,
      false,
      true,
    ]);
    expect(ticksOf(await (await openDrafts())({ selected: (await references())[2] }))).toEqual([false, false]);
  });

  it('shows a refused or checked form as it was typed and ticked', async () => {
    const { editor } = await openDesk();
    const fill = await editor.post('/desk/fill', { from: '2031-04-09', to: '2031-04-01', slot: 'tiles/hard' });
    expect(fill.html.match(/value="(2031-04-0\d"|[\w/]+" checked)/g)).toHaveLength(3);
    const file = new File(['game,answer\nguess,(3+9)*3'], 'queue.csv');
    expect((await editor.post('/desk/import', { file, approve: 'on', 'dry-run': 'yes' })).html).toContain(
      'name="approve" checked',
    );
  });

  it('keeps a puzzle in the slot that it is composed or revised for, and lets an edit leave it', async () => {
    const { context, editor, openForm } = await openDesk();
    await releaseToday(context);
    expect((await editor.get('/desk/revise/2031-03-10/tiles/hard')).html).not.toContain('<option value="easy"');
    expect((await editor.get('/desk/revise/2031-03-10/blanks/standard')).html).not.toContain('name="choices"');

    const page = '/desk/compose?game=blanks&level=master&date=2031-04-01';
    const send = await openForm(page, '/desk/compose');
    const fields = { equation: '_*_=24', date: '2031-04-01', intent: 'draft' };
    expect(flashOf(await send(fields, page))).toContain('A Master puzzle needs choices');
    await send({ ...fields, equation: '_*_=2', choices: '1/2, 1, 2, sqrt(2), sqrt(4), sqrt(8)' }, page);
    const [{ id, puzzle }] = await listQueue(context);
    expect(puzzle.level).toBe('master');
    await (await openForm(`/desk/compose?entry=${id}`, '/desk/compose'))(fields);
    expect(await listQueue(context)).toMatchObject([{ puzzle: { level: 'standard' }, date: '2031-04-01' }]);
  });
});
