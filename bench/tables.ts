import { groupsAt } from '../tests/support/groups.ts';
import { startSite } from '../tests/support/site.ts';
import { duration, median, type Row, timeOnce } from './measure.ts';

const PUZZLES = 20;
const SAMPLES = 5;
/** Each pupil makes two mistakes at each puzzle, and then finds a solution. */
const MOVES = ['1,2,3', '2,3,4', '7,9,4'];

/** The teacher's table of a class, and of ten times as many pupils. */
export async function run(): Promise<Row[]> {
  const site = await startSite();
  const { get, newClass, send } = groupsAt(site.fetch);
  const rows: Row[] = [];
  try {
    for (const size of [35, 350]) {
      const { key, pupils, set } = await newClass(Array.from({ length: size }, (_, pupil) => `Pupil ${pupil}`));
      const task = await set(Array(PUZZLES).fill({ game: 'blanks', equation: '_*_+_=67' }));
      for (let puzzle = 0; puzzle < PUZZLES; puzzle++) {
        await Promise.all(pupils.map((pupil) => send(pupil, task, MOVES, { puzzle })));
      }
      for (const [name, request] of [
        ['table', `GET /tasks/${task}/results`],
        ['CSV', `GET /results.csv?task=${task}`],
      ]) {
        // A new minute, or one address would pass its share of the server's time.
        await site.setClock(new Date(site.now().getTime() + 60_000).toISOString());
        const times: number[] = [];
        while (times.length < SAMPLES) times.push(await timeOnce(() => get(request, key)));
        rows.push({
          job: `The teacher's ${name}, ${size} pupils by ${PUZZLES} puzzles`,
          result: duration(median(times)),
        });
      }
    }
    return rows;
  } finally {
    await site.stop();
  }
}
