import type { Command } from 'commander';
import { orThrow, RefusalError, refuse } from '../../core/refusal.ts';
import { addCommand } from '../kit/options.ts';
import { type JsonOption, remark, report } from '../kit/output.ts';

export function register(program: Command): void {
  addCommand(
    program,
    'timezone [zone]',
    "show the zone in which the site's day turns, or change it",
    'reckon timezone Europe/Rome',
  )
    .option('--force', 'change it even though that takes the site back a day')
    .action((zone: string | undefined, options: JsonOption & { force?: boolean }) =>
      zone === undefined ? show(options) : change(zone.trim(), options),
    );
}

async function show(options: JsonOption): Promise<void> {
  const { knownZone } = await import('../../publishing/site.ts');
  const { withPublisher } = await import('../kit/publisher.ts');
  const timeZone = await withPublisher(({ db }) => knownZone(db), { anyZone: true });
  report(options, { timeZone: timeZone ?? null }, () => [timeZone ?? 'The site has not been told its zone yet.']);
}

async function change(timeZone: string, options: JsonOption & { force?: boolean }): Promise<void> {
  const { readStoreSettings } = await import('../../publishing/settings.ts');
  const { changeZone, zoneNamed } = await import('../../publishing/site.ts');
  const { withPublisher } = await import('../kit/publisher.ts');
  if (!zoneNamed(timeZone)) throw new RefusalError(refuse('zone', `“${timeZone}” is no time zone such as Europe/Rome`));
  orThrow(
    await withPublisher((publisher) => changeZone(publisher, timeZone, options), { ifAbsent: 'create', anyZone: true }),
  );
  report(options, { timeZone }, () => [`The day now turns at midnight in ${timeZone}.`]);
  if (readStoreSettings(process.env).timeZone !== timeZone) {
    remark('Wherever RECKON_TIMEZONE names another zone, change or remove it: nothing starts with it.');
  }
}
