import { expect, it } from 'vitest';
import { orThrow, refuse } from '../../src/core/refusal.ts';
import { APPROACHES } from '../../src/games/blanks/explain/explanation.ts';
import { BLANKS_LEVELS } from '../../src/games/blanks/puzzle.ts';
import { blanksWalkthroughs } from '../../src/games/blanks/walkthroughs.ts';
import { type RunJob, runJobHere } from '../../src/jobs/table.ts';
import { inWords } from '../../src/language/in-words.ts';
import { worded } from '../../src/language/say.ts';
import { catalogId } from '../../src/publishing/days/catalog.ts';
import { releaseToday } from '../../src/publishing/days/release.ts';
import { readLog } from '../../src/publishing/editor/log.ts';
import { approveEntries } from '../../src/publishing/queue/change.ts';
import { listQueue } from '../../src/publishing/queue/entries.ts';
import { checkText } from '../../src/publishing/walkthroughs/check-text.ts';
import { editorsWalkthroughs, markdownOf, startWalkthrough } from '../../src/publishing/walkthroughs/drafts.ts';
import { passagesOf } from '../../src/publishing/walkthroughs/markdown.ts';
import { findWalkthrough, visibleWalkthroughs } from '../../src/publishing/walkthroughs/read.ts';
import { recheckWalkthroughs } from '../../src/publishing/walkthroughs/recheck.ts';
import { preparationOf, type Walkthrough } from '../../src/publishing/walkthroughs/walkthrough.ts';
import { approveWalkthroughs, removeWalkthrough, saveWalkthrough } from '../../src/publishing/walkthroughs/write.ts';
import { onBothDatabases, openContext, type TestContext } from '../support/databases.ts';
import { enqueue } from '../support/queue.ts';
import { quickJobs } from '../support/quick-jobs.ts';

/** Solved by 6 × 9 + 9, 7 × 8 + 7 and 7 × 9 + 0. */
const PUZZLE = { game: 'blanks', equation: '_*_+_=63' };

async function start(context: TestContext) {
  return (await findWalkthrough(context, orThrow(await startWalkthrough(context, PUZZLE)))) as Walkthrough;
}

/** Which of the public places show a walkthrough. */
async function shownAt(context: TestContext, slug: string) {
  const places = [];
  for (const path of ['/walkthroughs', `/walkthroughs/${slug}`, '/feed.xml', '/sitemap.xml']) {
    const response = await context.request(path);
    if (response.ok && (await response.text()).includes(slug)) places.push(path);
  }
  return places;
}

onBothDatabases((newDatabase) => {
  const open = () => openContext(newDatabase(), { runJob: quickJobs });

  it('starts with twelve drafts, three for each approach, that the catalog never releases', async () => {
    const context = await open();
    const [starters] = await Promise.all([editorsWalkthroughs(context), editorsWalkthroughs(context)]);
    expect(starters.map(({ approach }) => approach.id).sort()).toEqual(
      APPROACHES.flatMap((name) => [name, name, name]).sort(),
    );
    expect(new Set(starters.map(preparationOf))).toEqual(new Set(['engine']));
    const keptOut = await context.db.selectFrom('catalog').select('id').where('set_aside', 'is not', null).execute();
    expect(keptOut.map(({ id }) => id).sort()).toEqual(starters.map(({ puzzle }) => catalogId(puzzle)).sort());

    await releaseToday(context);
    context.setClock('2031-03-11T00:00:01Z');
    await releaseToday(context);
    const before = await (await context.request('/walkthroughs')).text();
    expect(before).toContain('none to read yet');
    expect(before.match(/\/daily\/[\d-]+/g)).toEqual(['/daily/2031-03-10']);
    expect(await shownAt(context, starters[0].slug)).toEqual([]);

    const slugs = starters.map(({ slug }) => slug);
    expect(await approveWalkthroughs(context, slugs)).toBeUndefined();
    expect(await visibleWalkthroughs(context)).toHaveLength(12);
    expect(await shownAt(context, slugs[0])).toHaveLength(4);

    for (const slug of slugs) await removeWalkthrough(context, slug);
    expect(await editorsWalkthroughs(context)).toEqual([]);
  });

  it('cannot be published with a wrong sum, or a solution that is missing, false or repeated', async () => {
    const context = await open();
    const draft = await start(context);
    const faults = [
      [{ body: `${draft.body}\n\nNote that 7 × 8 = 54.` }, '7 × 8 is 56'],
      [{ title: 'Why 2 + 2 = 5' }, '2 + 2 is 4'],
      [{ solutions: '6, 9, 9\n7, 9, 0' }, 'A solution is missing: 7 × 8 + 7 = 63'],
      [{ solutions: `${draft.solutions}\n8, 8, 1` }, '“8, 8, 1” is not a solution'],
      [{ solutions: `${draft.solutions}\n8, 7, 7` }, 'an earlier solution again'],
      [{ body: 'So there are exactly 2 solutions.' }, 'the puzzle has 3'],
      [{ body: ' ' }, 'The text is empty'],
    ] as const;
    for (const [fault, message] of faults) {
      const text = { ...draft, ...fault };
      expect((await saveWalkthrough(context, draft.slug, text, 'published'))?.message).toContain(message);
      expect(await saveWalkthrough(context, draft.slug, text, 'draft')).toBeUndefined();
      expect((await approveWalkthroughs(context, [draft.slug]))?.message).toContain(message);
    }
    expect(await shownAt(context, draft.slug)).toEqual([]);

    const reworded = { ...draft, solutions: '9 × 6 + 9 = 63\n\n8 7 7\n7,9,0' };
    expect(await saveWalkthrough(context, draft.slug, reworded, 'published')).toBeUndefined();
    expect(await saveWalkthrough(context, draft.slug, { ...draft, body: '1 = 2' }, 'published')).toBeDefined();
    expect(await visibleWalkthroughs(context)).toMatchObject([{ body: draft.body }]);
  });

  it('says truthfully how it was prepared', async () => {
    const context = await open();
    const draft = await start(context);
    const pageAfter = async (change: object) => {
      await saveWalkthrough(context, draft.slug, { ...draft, ...change }, 'published');
      return (await context.request(`/walkthroughs/${draft.slug}`)).text();
    };
    expect(await pageAfter({ body: draft.body.replaceAll('\n', '\r\n') })).toContain('Prepared by the engine');
    expect(await pageAfter({ body: 'Try each product.' })).toContain('Prepared by an editor');
    expect(await pageAfter({ body: 'Try each product.', aiAssisted: true })).toContain('Prepared with AI assistance');
    const claims = /engine checked.*<\/details>/.exec(
      await pageAfter({ title: 'T', body: '7 × 9 = 63, and A + 1 = 5.' }),
    );
    expect(claims[0].match(/<li>.*?</g)).toEqual(['<li>7 × 9 = 63<']);
    expect(await pageAfter({ title: '<x-y>', body: '<x-y>' })).not.toContain('<x-y');
  });

  it('is hidden while its puzzle is to come or is today’s', async () => {
    const context = await open();
    await enqueue(context, [{ ...PUZZLE, date: '2031-03-11' }]);
    const { slug } = await start(context);
    await approveWalkthroughs(context, [slug]);
    expect(await shownAt(context, slug)).toEqual([]);
    context.setClock('2031-03-11T23:59:59Z');
    await releaseToday(context);
    expect(await shownAt(context, slug)).toEqual([]);
    context.setClock('2031-03-12T00:00:00Z');
    expect(await shownAt(context, slug)).toHaveLength(4);
  });

  it('stays on the site while its puzzle is only a draft, or has missed its day', async () => {
    const context = await open();
    const { slug } = await start(context);
    await approveWalkthroughs(context, [slug]);
    const ids = await enqueue(context, [{ ...PUZZLE, date: '2031-03-11' }], { approve: false });
    expect(await shownAt(context, slug)).toHaveLength(4);
    expect(await listQueue(context)).toMatchObject([{ warnings: [expect.stringContaining('has a walkthrough')] }]);
    await approveEntries(context, ids);
    expect(await shownAt(context, slug)).toEqual([]);
    context.setClock('2031-03-12T00:00:00Z');
    expect(await shownAt(context, slug)).toHaveLength(4);
  });

  it('is taken off the site by a release that finds a mismatch, but not by a solver that was stopped', async () => {
    const context = await open();
    const { slug } = await start(context);
    await approveWalkthroughs(context, [slug]);
    await releaseToday(context);
    await context.db.updateTable('walkthroughs').set({ solutions: '6,9,9\n7,8,7' }).where('slug', '=', slug).execute();

    await recheckWalkthroughs({ ...context, runJob: (async () => refuse('deadline', 'Too slow')) as RunJob });
    expect(await shownAt(context, slug)).toHaveLength(4);

    await Promise.all([releaseToday(context), releaseToday(context)]);
    expect(await shownAt(context, slug)).toEqual([]);
    const problem = 'A solution is missing: 7 × 9 + 0 = 63';
    const shown = async () => (await editorsWalkthroughs(context)).find((one) => one.slug === slug);
    expect(await shown()).toMatchObject({ status: 'withdrawn', problem });
    expect(await findWalkthrough(context, slug)).toMatchObject({ problem: null });
    const told = (await readLog(context)).filter(({ action }) => action === 'withdraw');
    expect(told).toMatchObject([{ detail: expect.stringContaining(problem) }]);

    const row = context.db.updateTable('walkthroughs').where('slug', '=', slug);
    await row.set({ solutions: '6,9,9\n7,8,7\n7,9,0' }).execute();
    expect((await shown()).problem).toContain('can be published again');
    await row.set({ problem: 'As an earlier version stored it' }).execute();
    expect((await shown()).problem).toBe('As an earlier version stored it');
  });

  it('is refused for a game that has none', async () => {
    const context = await open();
    const { message } = await startWalkthrough(context, { game: 'guess', answer: '(2+5)*3' });
    expect(worded(message)).toBe('Guess has no walkthroughs');
  });
});

it.each(BLANKS_LEVELS)(
  'the explainer’s drafts of %s puzzles pass the check, and lose no word to Markdown',
  async (level) => {
    for (let seed = 0; seed < 40; seed++) {
      const puzzle = orThrow(await runJobHere('generate', { game: 'blanks', level, seed: `draft ${seed}` }));
      const { paragraphs } = inWords(orThrow(await runJobHere('draftWalkthrough', puzzle)));
      const body = markdownOf(paragraphs);
      const passages = passagesOf(body);
      const said = paragraphs.flatMap(({ text, table }) =>
        [text, ...(table ? [table.columns, ...table.rows] : [])].flat(),
      );
      expect(passages).toEqual(said.filter(Boolean));
      const { checked, problems } = checkText({ title: '', body }, puzzle.count, blanksWalkthroughs.valuer);
      expect([problems, checked.includes(`exactly ${puzzle.count} solutions`)]).toEqual([[], true]);
    }
  },
);
