import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { newSqlite } from '../support/databases.ts';
import { reckon } from '../support/reckon.ts';
import { clockAt, NOW } from '../support/site.ts';

it('shows and sets the line-up, from before a site has a database', () => {
  const database = newSqlite();
  const run = (...args) => reckon(args, { env: { RECKON_DATABASE: database, ...clockAt(NOW) } });
  expect(run('lineup', '--json').json().slots).toContain('tiles/easy');
  expect(run('lineup', 'gess')).toMatchObject({ status: 2, stderr: expect.stringContaining('“gess” is no slot') });
  expect(run('lineup', '')).toMatchObject({ status: 2, stderr: expect.stringContaining('at least one slot') });
  expect(existsSync(database)).toBe(false);

  expect(run('lineup', 'GUESS', '--json').json()).toMatchObject({ from: '2031-03-10', changed: true });
  expect(run('release', '--json').json().released).toEqual(['2031-03-10/guess/standard']);
  expect(run('lineup', 'guess,', 'Tiles/Hard').stdout).toContain('on 2031-03-11: tiles/hard guess/standard');
  expect(run('lineup', 'tiles/hard,guess', '--json').json()).toEqual({
    slots: ['tiles/hard', 'guess/standard'],
    from: '2031-03-11',
    today: ['guess/standard'],
    changed: false,
  });
});

it('tells of a line-up that a wrong clock left for later, until it is set again', () => {
  const database = newSqlite();
  const run = (time, ...args) => reckon(args, { env: { RECKON_DATABASE: database, ...clockAt(time) } });
  run(NOW, 'lineup', 'guess');
  run(NOW, 'release');
  run('2032-03-10T12:00:00Z', 'lineup', 'blanks');
  expect(run(NOW, 'lineup').stderr).toContain('another from 2032-03-10');
  expect(run(NOW, 'lineup', 'guess')).toMatchObject({ status: 0, stderr: '' });
});
