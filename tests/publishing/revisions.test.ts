import { expect, it } from 'vitest';
import {
  countCorrections,
  listCorrections,
  setCorrectionStatus,
  submitCorrection,
} from '../../src/publishing/corrections/corrections.ts';
import { listUpdates, publishedPuzzle } from '../../src/publishing/days/published.ts';
import { releaseToday } from '../../src/publishing/days/release.ts';
import { revisePuzzle } from '../../src/publishing/days/revise.ts';
import { onBothDatabases, openContext } from '../support/databases.ts';
import { enqueue, guess } from '../support/queue.ts';
import { quickJobs } from '../support/quick-jobs.ts';

const GUESS = '2031-03-10/guess/standard';
const BLANKS = '2031-03-10/blanks/standard';
const TILES = '2031-03-10/tiles/easy';

onBothDatabases((newDatabase) => {
  async function open() {
    const context = await openContext(newDatabase(), { runJob: quickJobs });
    await enqueue(context, [
      guess('(2+5)*3'),
      guess('(2+9)*3', '2031-03-11'),
      { game: 'blanks', equation: '_*_+_=47' },
      { game: 'tiles', level: 'easy', tiles: '8 11 3 12 5 4 6', center: 8, target: 20 },
    ]);
    await releaseToday(context);
    return context;
  }

  it('revises a puzzle with a dated note, under the same ID', async () => {
    const context = await open();
    await revisePuzzle(context, GUESS, { answer: '(2+6)*3' }, 'First.');
    context.setClock('2031-03-12T08:00:00Z');
    await revisePuzzle(context, GUESS, { answer: '(2+7)*3' }, ' Second.\0 ');

    expect(await publishedPuzzle(context, GUESS)).toMatchObject({ revision: 3, target: 27, note: 'Second.' });
    expect(await listUpdates(context)).toEqual([
      { puzzleId: GUESS, revision: 3, note: 'Second.', createdAt: '2031-03-12T08:00:00.000Z' },
      { puzzleId: GUESS, revision: 2, note: 'First.', createdAt: '2031-03-10T12:00:00.000Z' },
    ]);
  });

  it('refuses a revision with no note, of another slot, of an unpublished day, or that fails verification', async () => {
    const context = await open();
    const fine = { answer: '(2+6)*3' };
    expect(await revisePuzzle(context, GUESS, fine, ' ')).toMatchObject({ code: 'note' });
    expect(await revisePuzzle(context, BLANKS, { ...guess('(2+6)*3'), level: 'standard' }, 'x')).toMatchObject({
      code: 'slot',
    });
    expect(await revisePuzzle(context, '2031-03-11/guess/standard', fine, 'x')).toMatchObject({
      code: 'unknown-puzzle',
    });
    expect(await revisePuzzle(context, BLANKS, { equation: '_*_=49' }, 'x')).toMatchObject({ refused: true });
    expect(await listUpdates(context)).toEqual([]);
  });

  it("replays a report under its game's rules", async () => {
    const context = await open();
    for (const [puzzleId, earlier, attempt, outcome] of [
      [BLANKS, '', '5 × 8 + 7 = 47', 'valid'],
      [BLANKS, '', '5,8,6', 'untrue'],
      [BLANKS, '5,9,2\n5,8,7', '8,5,7', 'rearranged'],
      [TILES, '', '8+12', 'valid'],
      [TILES, '', '8+11', 'untrue'],
      [TILES, '8+12', '12+8', 'rearranged'],
      [TILES, '', '5*4', 'refused'],
      [GUESS, '', '(3+4)*3', 'valid'],
      [GUESS, '', '(3+4)*4', 'untrue'],
      [GUESS, '', '('.repeat(1000), 'refused'],
    ]) {
      const { replay } = await submitCorrection(context, { puzzleId, earlier, attempt, step: '' });
      expect([attempt, replay.outcome]).toEqual([attempt, outcome]);
    }
  });

  it('shows the editor what the reader saw, until the report is closed', async () => {
    const context = await open();
    const report = { puzzleId: BLANKS, attempt: '5,8,6', step: "<b>'; --\0", replyTo: 'reader@example.org' };
    const correction = await submitCorrection(context, report);
    expect(correction).toMatchObject({ ...report, step: "<b>'; --", revision: 1 });
    expect(await listCorrections(context, 'open')).toEqual([correction]);

    await setCorrectionStatus(context, correction.id, 'closed');
    expect([await countCorrections(context, 'open'), await countCorrections(context, 'closed')]).toEqual([0, 1]);
  });

  it('refuses a report that is empty, too long, or about an unpublished puzzle', async () => {
    const context = await open();
    const report = { puzzleId: GUESS, attempt: '(2+9)*3', step: '' };
    expect(await submitCorrection(context, { ...report, attempt: ' ' })).toMatchObject({ code: 'attempt' });
    expect(await submitCorrection(context, { ...report, step: 'x'.repeat(2001) })).toMatchObject({ code: 'step' });
    expect(await submitCorrection(context, { ...report, puzzleId: '2031-03-11/guess/standard' })).toMatchObject({
      code: 'date',
    });
    expect(await countCorrections(context, 'open')).toBe(0);
  });
});
