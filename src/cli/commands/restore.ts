import { access } from 'node:fs/promises';
import type { Command } from 'commander';
import { orThrow } from '../../core/refusal.ts';
import { counted } from '../../language/english.ts';
import { addCommand } from '../kit/options.ts';
import { type JsonOption, report } from '../kit/output.ts';

export function register(program: Command): void {
  addCommand(program, 'restore <file>', 'load a backup into SQLite or PostgreSQL', 'reckon restore site.backup')
    .option('--force', 'replace a site that already has data')
    .action(async (file: string, options: JsonOption & { force?: boolean }) => {
      const { restoreBackup } = await import('../../publishing/backup/restore.ts');
      const { readStoreSettings } = await import('../../publishing/settings.ts');
      const { withPublisher } = await import('../kit/publisher.ts');

      // A mistyped name makes no database.
      await access(file);
      const { timeZone } = readStoreSettings(process.env);
      const { rows, kept } = orThrow(
        await withPublisher((publisher) => restoreBackup(publisher, file, { ...options, timeZone }), {
          ifAbsent: 'create',
          anyZone: true,
        }),
      );
      report(options, { file, rows, kept }, () => [
        `Restored ${rows} rows from ${file}.`,
        ...(kept > 0 ? [`Kept ${counted(kept, 'puzzle')} published or revised since the backup.`] : []),
      ]);
    });
}
