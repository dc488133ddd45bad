import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/databases.ts';
import { lacks } from '../support/programs.ts';
import { RECKON, reckon } from '../support/reckon.ts';

const read = (path) => readFileSync(path, 'utf8');
const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

test.skipIf(lacks('sh')).each(['README.md', 'docs/command-line.md', 'docs/explainer.md'])(
  'the commands in %s print what it shows',
  (page) => {
    const cwd = scratchFolder();
    const examples = [...read(page).matchAll(/```console\n(.*?)```/gs)].flatMap(([, block]) =>
      block.split(/^\$ /m).slice(1),
    );
    expect(examples.length).toBeGreaterThan(1);
    for (const example of examples) {
      const command = example.slice(0, example.indexOf('\n'));
      const [shown, skipped] = example.slice(command.length + 1).split('…\n');
      const line = command.replace(/(npx )?reckon /, `"${process.execPath}" "${RECKON}" `);
      const { status, stdout, stderr } = spawnSync('sh', ['-c', line], { cwd, encoding: 'utf8' });
      expect(status, `${command}\n${stderr}`).toBe(command.includes(' check ') ? 1 : 0);
      expect(skipped === undefined ? stdout : stdout.slice(0, shown.length), command).toBe(shown);
    }
  },
);

test.each(['README.md', 'docs/library.md'])('the programs in %s print what it shows', (page) => {
  const examples = [...read(page).matchAll(/```js\n(.*?)```\n\n```text\n(.*?)```/gs)];
  expect(examples).not.toEqual([]);
  for (const [, program, shown] of examples) {
    const options = { encoding: 'utf8', env: { ...process.env, FORCE_COLOR: '0' } };
    expect(execFileSync(process.execPath, ['--input-type=module', '-e', program], options)).toBe(shown);
  }
});

test('every command has help with an example, and is in the reference', () => {
  const commandsBelow = (words) => {
    const help = reckon([...words, '--help']).stdout;
    const names = [...(help.split('Commands:')[1]?.split('\n\n')[0] ?? '').matchAll(/^ {2}([a-z]+)/gm)].map(
      ([, name]) => name,
    );
    if (names.length === 0) return [{ command: words.join(' '), help }];
    return names.filter((name) => name !== 'help').flatMap((name) => commandsBelow([...words, name]));
  };
  const commands = commandsBelow([]);
  expect(commands.length).toBeGreaterThan(20);
  for (const { command, help } of commands) {
    expect(help).toContain(`Example:\n  reckon ${command}`);
    expect(read('docs/command-line.md')).toContain(`\`${command}`);
  }
});

test.each(PAGES)('the links in %s lead to a page and heading', (page) => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w\- ]/g, '')
      .replaceAll(' ', '-');
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, file, anchor]) => {
    const target = file ? join(dirname(page), file) : page;
    if (!existsSync(target)) return true;
    return anchor && ![...read(target).matchAll(/^#+ (.*)$/gm)].some(([, heading]) => anchorOf(heading) === anchor);
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
