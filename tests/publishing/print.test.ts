import { expect, it } from 'vitest';
import { orThrow } from '../../src/core/refusal.ts';
import { RULES } from '../../src/games/parts.ts';
import { slotId } from '../../src/games/slots.ts';
import { parseWidth } from '../../src/publishing/days/column-width.ts';
import { printDay } from '../../src/publishing/days/print.ts';
import { publishedDay } from '../../src/publishing/days/published.ts';
import { releaseToday } from '../../src/publishing/days/release.ts';
import { parseLineup, setLineup } from '../../src/publishing/days/set-lineup.ts';
import { pinEntry, removeEntries } from '../../src/publishing/queue/change.ts';
import { listQueue } from '../../src/publishing/queue/entries.ts';
import { unlockDay } from '../../src/publishing/queue/printed.ts';
import { onBothDatabases, openContext } from '../support/databases.ts';
import { editorOf, hiddenFields } from '../support/desk.ts';
import { enqueue, guess } from '../support/queue.ts';

const day = (number: number) => `2031-03-${number}`;
const described = (puzzle) => RULES.of(puzzle.game).draftOf(puzzle);
const puzzlesOf = (lessons) => lessons.map(({ puzzle }) => described(puzzle));

/** On the 10th, before its release. */
async function openSite(database?: string) {
  const context = await openContext(database);
  const lineUp = async (slots: string) => orThrow(await setLineup(context, orThrow(parseLineup(slots))));
  await lineUp('guess reach/four');
  async function release(number: number) {
    context.setClock(`${day(number)}T12:00:00Z`);
    await releaseToday(context);
    return (await publishedDay(context, day(number))).puzzles;
  }
  return { context, lineUp, release };
}

onBothDatabases((newDatabase) => {
  it('publishes what was printed, whatever is done to the queue and the line-up', async () => {
    const { context, lineUp, release } = await openSite(newDatabase());
    await release(10);
    await enqueue(context, [guess('(1+2)*7'), guess('(2+5)*4'), guess('(3+4)*5')]);
    const [printed, again] = (await Promise.all([1, 2].map(() => printDay(context, day(13))))).map(orThrow);
    expect(again).toEqual(printed);
    expect(printed.pinned).toEqual([day(12), day(13)]);
    expect([printed.previous[0], printed.lessons[0]].map(({ puzzle }) => puzzle.target)).toEqual([28, 35]);

    const [first, second] = await listQueue(context);
    expect(await removeEntries(context, [first.id])).toBeUndefined();
    expect(await removeEntries(context, [second.id])).toMatchObject({ code: 'printed' });
    expect(await pinEntry(context, second.id, null)).toMatchObject({ code: 'printed' });
    await expect(enqueue(context, [guess('(3+4)*5', day(20))])).rejects.toThrow('is printed for 2031-03-13');
    await enqueue(context, [guess('(4+5)*6')]);
    await lineUp('reach/four');
    expect(await lineUp('reach/four')).toMatchObject({ isChanged: false });
    expect(await printDay(context, day(13))).toEqual(printed);

    expect((await release(11)).map(slotId)).toEqual(['reach/four']);
    expect((await release(12)).map(described)).toEqual(puzzlesOf(printed.previous));
    expect((await release(13)).map(described)).toEqual(puzzlesOf(printed.lessons));
    expect((await release(14)).map(slotId)).toEqual(['reach/four']);
    const afterward = orThrow(await printDay(context, day(13)));
    expect([afterward.pinned, afterward.lessons.map(({ notes }) => notes)]).toEqual([
      [],
      printed.lessons.map(({ notes }) => notes),
    ]);
  });
});

it('pins a today that has had no release, and lets go of a day that is unlocked', async () => {
  const { context, release } = await openSite();
  const [, tomorrows] = await enqueue(context, [guess('(1+2)*7'), guess('(2+5)*4')]);
  const printed = orThrow(await printDay(context, day(11)));
  expect(await publishedDay(context, day(10))).toBeUndefined();
  expect((await release(10)).map(described)).toEqual(puzzlesOf(printed.previous));
  expect(printed.lessons[0].puzzle.target).toBe(28);
  expect(await unlockDay(context, day(11))).toBeUndefined();
  expect(await removeEntries(context, [tomorrows])).toBeUndefined();
});

it('pins nothing for a day with a draft, one that was never published or one far ahead', async () => {
  const { context } = await openSite();
  await enqueue(context, [guess('(1+2)*7', day(13))], { approve: false });
  expect(await printDay(context, day(13))).toMatchObject({ code: 'draft' });
  expect(await printDay(context, '2031-03-09')).toMatchObject({ code: 'unknown-day' });
  expect(await printDay(context, '2301-03-13')).toMatchObject({ code: 'limit' });
  expect(await listQueue(context)).toHaveLength(1);
});

it('pins from the desk only when its form is sent', async () => {
  const { context } = await openSite();
  const editor = await editorOf(context);
  const path = `/desk/days/${day(12)}/print`;
  const form = hiddenFields(await editor.get(`/desk/days/${day(12)}`), path);
  expect((await editor.get(path)).status).toBe(404);
  expect((await editor.post(path, { ...form, width: '6 cm' })).text).toContain('must be from 40 to 400');
  expect(await listQueue(context)).toEqual([]);
  expect((await editor.post(path, { ...form, width: '60' })).html).toContain('@page{size:60mm');
  expect((await editor.get(`/desk/days/${day(11)}`)).text).toContain('Printed for 2031-03-11');
  expect((await editor.post(path, { ...form, intent: 'unlock' })).text).not.toContain('Printed for');
});

it('reads a width as it is typed', () => {
  expect(['62.5', '62,5 mm', ' ６２.５MM'].map(parseWidth)).toEqual([62.5, 62.5, 62.5]);
  for (const text of ['', '39', '401', '1e2', '90px']) expect(parseWidth(text)).toMatchObject({ code: 'width' });
});
