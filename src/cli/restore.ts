import type { Command } from 'commander';
import { orThrow } from '../math/refusal.ts';
import { addCommand } from './options.ts';
import { type JsonOption, report } from './output.ts';

export function register(program: Command): void {
  addCommand(program, 'restore <file>', 'load a backup into SQLite or PostgreSQL', 'reckon restore site.backup')
    .option('--force', 'replace a site that already has data')
    .action(async (file: string, options: JsonOption & { force?: boolean }) => {
      const { restoreBackup } = await import('../publishing/backup/restore.ts');
      const { withPublisher } = await import('./publisher.ts');
      const { rows } = orThrow(await withPublisher((publisher) => restoreBackup(publisher, file, options)));
      report(options, { file, rows }, () => [`Restored ${rows} rows from ${file}.`]);
    });
}
