#!/usr/bin/env node
import '../../scripts/require-node.js';
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { RefusalError } from '../core/refusal.ts';
import { GAMES } from '../games/registry.ts';
import { describeSystemError } from './kit/file-errors.ts';
import { ExitStatus, remark } from './kit/output.ts';

interface CommandModule {
  register(program: Command): void;
}

/** A module only declares its commands; each action imports what it needs when it runs. */
const COMMANDS: Record<string, () => Promise<CommandModule>> = {
  serve: () => import('./commands/serve.ts'),
  queue: () => import('./commands/queue.ts'),
  release: () => import('./commands/release.ts'),
  lineup: () => import('./commands/lineup.ts'),
  revise: () => import('./commands/revise.ts'),
  withdraw: () => import('./commands/withdraw.ts'),
  timezone: () => import('./commands/timezone.ts'),
  editor: () => import('./commands/editor.ts'),
  groups: () => import('./commands/groups.ts'),
  export: () => import('./commands/export.ts'),
  walkthroughs: () => import('./commands/walkthroughs.ts'),
  backup: () => import('./commands/backup.ts'),
  restore: () => import('./commands/restore.ts'),
  ...Object.fromEntries(GAMES.map(({ id, commands }) => [id, commands])),
  generate: () => import('./commands/generate.ts'),
  print: () => import('./commands/print.ts'),
};

async function main(): Promise<void> {
  const program = new Command('reckon').description(description).version(version).exitOverride();
  const name = process.argv[2];
  const loaders = Object.hasOwn(COMMANDS, name) ? [COMMANDS[name]] : Object.values(COMMANDS);
  for (const load of loaders) (await load()).register(program);
  await program.parseAsync();
}

// A reader such as `head` may leave early. The command still finishes its work, and exits with its own status.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

main().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? ExitStatus.done : ExitStatus.wrongCall;
    return;
  }
  // A system error (a missing file, a full disk) explains itself. Anything else is a bug, and keeps its trace.
  if (!(error instanceof RefusalError || (error instanceof Error && 'syscall' in error))) throw error;
  remark(`error: ${error instanceof RefusalError ? error.message : describeSystemError(error as Error)}`);
  process.exitCode = ExitStatus.wrongCall;
});
