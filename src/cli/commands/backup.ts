import type { Command } from 'commander';
import { orThrow, RefusalError, refuse } from '../../core/refusal.ts';
import { addCommand } from '../kit/options.ts';
import { type JsonOption, report } from '../kit/output.ts';

export function register(program: Command): void {
  addCommand(program, 'backup <file>', 'save the whole site in a file; safe while serving', 'reckon backup site.backup')
    .option('--force', 'replace the backup of another site')
    .action(async (file: string, options: JsonOption & { force?: boolean }) => {
      const { writeBackup } = await import('../../publishing/backup/backup.ts');
      const { withPublisher } = await import('../kit/publisher.ts');

      const interruption = new AbortController();
      const { signal } = interruption;
      for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => interruption.abort());
      const result = await withPublisher((publisher) => writeBackup(publisher, file, { ...options, signal }), {
        anyZone: true,
      }).catch((error: unknown) => {
        if (!signal.aborted) throw error;
        throw new RefusalError(refuse('cancelled', `The backup was interrupted, and ${file} was not written.`));
      });
      const { rows } = orThrow(result);
      report(options, { file, rows }, () => [`Saved ${rows} rows in ${file}.`]);
    });
}
