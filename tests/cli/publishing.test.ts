import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { DEFAULT_LINEUP } from '../../src/games/slots.ts';
import { releaseToday } from '../../src/publishing/days/release.ts';
import { newSqlite, openContext, scratchFolder } from '../support/databases.ts';
import { quickJobs } from '../support/quick-jobs.ts';
import { reckon } from '../support/reckon.ts';
import { clockAt, NOW } from '../support/site.ts';

const commandsOn =
  (RECKON_DATABASE) =>
  (...args) =>
    reckon([...args, '--json'], { env: { RECKON_DATABASE, ...clockAt(NOW) } });

it('imports, approves, removes and releases with no server running', () => {
  const run = commandsOn(newSqlite());
  const bad = run('queue', 'import', 'tests/fixtures/queue-bad.csv');
  expect([bad.status, bad.json().errors.map(({ row }) => row)]).toEqual([1, [3, 4, 5, 6]]);

  const [blanks, master, tiles, guess] = run('queue', 'import', 'tests/fixtures/queue.csv').json().imported;
  expect(run('queue', 'approve', blanks.id, guess.id).status).toBe(0);
  expect(run('queue', 'remove', tiles.id).status).toBe(0);
  expect(run('queue', 'remove', tiles.id)).toMatchObject({
    status: 2,
    stderr: `error: The queue has no entry ${tiles.id}\n`,
  });

  const release = run('release').json();
  expect(release.released).toHaveLength(DEFAULT_LINEUP.length);
  expect(release.puzzles.slice(4, 6)).toMatchObject([{ answer: '(2+5)*3' }, { equation: '_*_+_=47' }]);
  expect(run('release').json()).toEqual({ ...release, released: [] });
  expect(run('queue', 'list').json()).toMatchObject([{ ...master, status: 'draft' }]);
});

it('revises, backs up and restores', async () => {
  const [database, folder] = [newSqlite(), scratchFolder()];
  await releaseToday(await openContext(database, { runJob: quickJobs }));
  const [run, elsewhere] = [commandsOn(database), commandsOn(newSqlite())];
  const [file, backup] = [join(folder, 'fixed.csv'), join(folder, 'site.backup')];

  writeFileSync(file, 'equation\n_*_=24\n');
  expect(run('revise', '2031-03-10/blanks/standard', file, '--note', 'Mended.').json()).toMatchObject({
    revision: 2,
    count: 2,
  });
  expect(run('revise', '2031-03-11/blanks/standard', file, '--note', 'Mended.').status).toBe(2);
  expect(run('revise', '2031-03-10/guess/standard', file, '--note', 'Mended.').status).toBe(1);

  expect(elsewhere('backup', backup)).toMatchObject({ status: 2, stderr: expect.stringMatching(/no database/) });
  expect(existsSync(backup)).toBe(false);
  const { rows } = run('backup', backup).json();
  expect(elsewhere('restore', backup).json()).toMatchObject({ rows });
  expect(elsewhere('restore', backup)).toMatchObject({ status: 2, stderr: expect.stringMatching(/--force/) });
  expect(elsewhere('restore', backup, '--force').status).toBe(0);
});
