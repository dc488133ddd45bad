import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { orThrow, RefusalError, refuse } from '../../core/refusal.ts';
import type * as Accounts from '../../publishing/editor/account.ts';
import type { Publisher } from '../../publishing/publisher.ts';
import { addCommand } from '../kit/options.ts';
import { type JsonOption, report } from '../kit/output.ts';
import type { SiteNeeds } from '../kit/publisher.ts';

async function withAccounts<Result>(
  ifAbsent: SiteNeeds['ifAbsent'],
  work: (accounts: typeof Accounts, publisher: Publisher) => Promise<Result>,
): Promise<Result> {
  const accounts = await import('../../publishing/editor/account.ts');
  const { withPublisher } = await import('../kit/publisher.ts');
  return withPublisher((publisher) => work(accounts, publisher), { ifAbsent, anyZone: true });
}

export function register(program: Command): void {
  const editor = program
    .command('editor')
    .description('manage who can sign in to the desk')
    .addHelpText('after', '\nExample:\n  reckon editor password');

  addCommand(
    editor,
    'password [name]',
    "set an editor's password, from a prompt or standard input, and sign that editor out",
    'reckon editor password',
  ).action(async (typed: string | undefined, options: JsonOption) => {
    const name = await withAccounts('create', async ({ passwordOwner, setPassword }, publisher) => {
      orThrow(await passwordOwner(publisher, typed));
      return orThrow(await setPassword(publisher, await readPassword(), typed));
    });
    report(options, { passwordSet: true, name }, () => [`The password is set. Sign in at /desk as ${name}.`]);
  });

  addCommand(
    editor,
    'add <name>',
    'add an editor, with a password from a prompt or standard input',
    'reckon editor add night-desk',
  ).action(async (typed: string, options: JsonOption) => {
    const name = await withAccounts('create', async ({ freeName, addEditor }, publisher) => {
      orThrow(await freeName(publisher, typed));
      return orThrow(await addEditor(publisher, typed, await readPassword()));
    });
    report(options, { added: name }, () => [`Added ${name}, who can sign in at /desk.`]);
  });

  addCommand(editor, 'list', 'list the editors', 'reckon editor list').action(async (options: JsonOption) => {
    const editors = await withAccounts('imagine', ({ listEditors }, publisher) => listEditors(publisher));
    const names = editors.map(({ name }) => name);
    report(
      options,
      names.map((name) => ({ name })),
      () => (names.length > 0 ? names : ['There is no editor, so the desk is locked.']),
    );
  });

  addCommand(editor, 'remove <name>', 'remove an editor, who is signed out', 'reckon editor remove night-desk').action(
    async (typed: string, options: JsonOption) => {
      const { name, left } = orThrow(
        await withAccounts('refuse', ({ removeEditor }, publisher) => removeEditor(publisher, typed)),
      );
      report(options, { removed: name, left }, () => [
        `Removed ${name}.${left === 0 ? ' No editor is left, so the desk is locked.' : ''}`,
      ]);
    },
  );
}

async function readPassword(): Promise<string> {
  const { isTTY } = process.stdin;
  // With no output to echo to, what is typed stays off the screen.
  const reader = createInterface({ input: process.stdin, terminal: isTTY, historySize: 0 });
  const lines = reader[Symbol.asyncIterator]();
  const ask = async (prompt: string): Promise<string> => {
    if (isTTY) process.stderr.write(prompt);
    const { value = '' } = await lines.next();
    if (isTTY) process.stderr.write('\n');
    return value;
  };
  const password = await ask('New password: ');
  const again = isTTY && password ? await ask('The same again: ') : password;
  reader.close();
  if (!password) throw new RefusalError(refuse('password', 'No password was given, so nothing has changed'));
  if (password !== again) throw new RefusalError(refuse('password', 'The two passwords differ'));
  return password;
}
