#!/usr/bin/env node
import '../../scripts/require-node.js';
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { RefusalError } from '../math/refusal.ts';
import { describeSystemError } from './file-errors.ts';
import { ExitStatus, remark } from './output.ts';

interface CommandModule {
  register(program: Command): void;
}

/** A module only declares its commands; each action imports what it needs when it runs. */
const COMMANDS: Record<string, () => Promise<CommandModule>> = {
  serve: () => import('./serve.ts'),
  queue: () => import('./queue.ts'),
  release: () => import('./release.ts'),
  revise: () => import('./revise.ts'),
  withdraw: () => import('./withdraw.ts'),
  timezone: () => import('./timezone.ts'),
  editor: () => import('./editor.ts'),
  export: () => import('./export.ts'),
  walkthroughs: () => import('./walkthroughs.ts'),
  backup: () => import('./backup.ts'),
  restore: () => import('./restore.ts'),
  tiles: () => import('./tiles.ts'),
  guess: () => import('./guess.ts'),
  blanks: () => import('./blanks.ts'),
  generate: () => import('./generate.ts'),
  print: () => import('./print.ts'),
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
