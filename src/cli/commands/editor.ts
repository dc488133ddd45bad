import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { orThrow, RefusalError, refuse } from '../../core/refusal.ts';
import { addCommand } from '../kit/options.ts';
import { type JsonOption, report } from '../kit/output.ts';

export function register(program: Command): void {
  const editor = program
    .command('editor')
    .description('manage access to the desk')
    .addHelpText('after', '\nExample:\n  reckon editor password');

  addCommand(
    editor,
    'password',
    "set the desk's password, from a prompt or standard input, and sign everybody out",
    'reckon editor password',
  ).action(async (options: JsonOption) => {
    const { setPassword } = await import('../../publishing/editor/account.ts');
    const { withPublisher } = await import('../kit/publisher.ts');
    const password = await readPassword();
    orThrow(
      await withPublisher((publisher) => setPassword(publisher, password), { ifAbsent: 'create', anyZone: true }),
    );
    report(options, { passwordSet: true }, () => ['The password is set. Sign in at /desk.']);
  });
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
