import type { Command } from 'commander';
import { orThrow, RefusalError, refuse } from '../../core/refusal.ts';
import type { Publisher } from '../../publishing/publisher.ts';
import { addCommand } from '../kit/options.ts';
import { type JsonOption, remark, report } from '../kit/output.ts';

export function register(program: Command): void {
  addCommand(program, 'backup <file>', 'save the whole site in a file; safe while serving', 'reckon backup site.backup')
    .option('--force', 'replace the backup of another site')
    .action(async (file: string, options: JsonOption & { force?: boolean }) => {
      const { writeBackup } = await import('../../publishing/backup/backup.ts');
      const { record } = await import('../../publishing/editor/log.ts');
      const { withPublisher } = await import('../kit/publisher.ts');

      const interruption = new AbortController();
      const { signal } = interruption;
      for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => interruption.abort());
      const backUp = async (publisher: Publisher): Promise<{ rows: number }> => {
        const written = orThrow(await writeBackup(publisher, file, { ...options, signal }));
        // A database that takes no more writes is the one that most needs its backup.
        await record(publisher, 'backup', 'Made a backup').catch(() => remark('The log could not note this backup.'));
        return written;
      };
      const { rows } = await withPublisher(backUp, { anyZone: true }).catch((error: unknown) => {
        if (!signal.aborted) throw error;
        throw new RefusalError(refuse('cancelled', `The backup was interrupted, and ${file} was not written.`));
      });
      report(options, { file, rows }, () => [`Saved ${rows} rows in ${file}.`]);
    });
}
