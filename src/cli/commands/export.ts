import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError } from 'commander';
import { orThrow } from '../../core/refusal.ts';
import { counted } from '../../language/english.ts';
import { addCommand } from '../kit/options.ts';
import { type JsonOption, progressBar, remark, report } from '../kit/output.ts';

/** `puzzles`, `/puzzles` and `/puzzles/` all mean the last. */
function basePath(text: string): string {
  const parts = text.trim().split('/').filter(Boolean);
  if (parts.some((part) => /[:?#\\]|^\.\.?$/.test(part))) {
    throw new InvalidArgumentError('It must be a path such as /puzzles/. A whole address goes in RECKON_URL.');
  }
  return new URL(['http://host', ...parts, ''].join('/')).pathname;
}

export function register(program: Command): void {
  addCommand(
    program,
    'export <folder>',
    'write the published site as files for a static host, or update an earlier export',
    'reckon export public --base /puzzles/',
  )
    .option('--base <path>', 'the path that the site is served under (default: that of RECKON_URL, or /)', basePath)
    .option('--force', 'remove the days of an earlier export that this database lacks')
    .action(async (folder: string, options: JsonOption & { base?: string; force?: boolean }) => {
      const { today } = await import('../../publishing/publisher.ts');
      const { readStoreSettings } = await import('../../publishing/settings.ts');
      const { exposure } = await import('../../server/export/exposure.ts');
      const { exportSite } = await import('../../server/export/export.ts');
      const { readSite } = await import('../../server/settings.ts');
      const { withPublisher } = await import('../kit/publisher.ts');

      orThrow(exposure(folder, readStoreSettings(process.env).database));
      const settings = readSite(process.env);
      const root = options.base ?? settings.root;
      const site = { ...settings, root, base: root };
      // Drawing the pages keeps one core busy.
      const threads = Math.max(1, availableParallelism() - 1);
      await withPublisher(
        async (publisher) => {
          const result = await exportSite(publisher, {
            folder,
            site,
            force: options.force,
            onProgress: progressBar('Days'),
          });
          if (result.latest < today(publisher)) {
            remark(`Today has had no release, so the site opens on ${result.latest}. Run \`reckon release\` first.`);
          }
          if (result.unfilled.length > 0) {
            remark(`Today lacks ${result.unfilled.join(', ')}. \`reckon release\` says why.`);
          }
          if (!site.contact) remark('RECKON_CONTACT is not set, so readers cannot send corrections.');
          if (!site.origin)
            remark('RECKON_URL is not set, so there is no sitemap, and link previews may lack their picture.');
          report(options, { folder, base: site.base, ...result }, () => [
            `Exported ${counted(result.days, 'day')} to ${folder}, to be served at ${site.base}`,
            `${counted(result.files, 'file')}: ${result.written} written, ${result.removed} removed.`,
          ]);
        },
        { threads },
      );
    });
}
