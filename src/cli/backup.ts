import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { orThrow, RefusalError, refuse } from '../math/refusal.ts';
import { addCommand } from './options.ts';
import { type JsonOption, report } from './output.ts';

export function register(program: Command): void {
  addCommand(
    program,
    'backup <file>',
    'save the whole site in a file; safe while serving',
    'reckon backup site.backup',
  ).action(async (file: string, options: JsonOption) => {
    const { writeBackup } = await import('../publishing/backup/backup.ts');
    const { isPostgresUrl } = await import('../publishing/database/open.ts');
    const { readStoreSettings } = await import('../publishing/settings.ts');
    const { withPublisher } = await import('./publisher.ts');

    // Run in the wrong folder, it would make an empty site and save that over a good backup.
    const { database } = readStoreSettings(process.env);
    if (!isPostgresUrl(database) && !existsSync(database)) {
      throw new RefusalError(refuse('database', `There is no database at ${database}. Set RECKON_DATABASE.`));
    }
    const { rows } = orThrow(await withPublisher((publisher) => writeBackup(publisher, file)));
    report(options, { file, rows }, () => [`Saved ${rows} rows in ${file}.`]);
  });
}
