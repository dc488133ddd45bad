import type { Command } from 'commander';
import { addCommand } from '../kit/options.ts';
import { ExitStatus, type JsonOption, remark, report } from '../kit/output.ts';

export function register(program: Command): void {
  addCommand(
    program,
    'release',
    "release today's puzzles, as the server does; again changes nothing",
    'reckon release',
  ).action(async (options: JsonOption) => {
    const { slotId } = await import('../../games/slots.ts');
    const { publishedDay } = await import('../../publishing/days/published.ts');
    const { releaseToday } = await import('../../publishing/days/release.ts');
    const { misdatedDays } = await import('../../publishing/days/withdraw.ts');
    const { withPublisher } = await import('../kit/publisher.ts');
    await withPublisher(
      async (publisher) => {
        const { date, released, ...rest } = await releaseToday(publisher);
        const { puzzles = [] } = (await publishedDay(publisher, date)) ?? {};
        const unfilled = rest.unfilled.map(({ slot, reason }) => ({ slot: slotId(slot), reason }));
        report(options, { date, released, unfilled, puzzles }, () => [
          ...released.map((id) => `Released ${id}`),
          ...unfilled.map(({ slot, reason }) => `Could not fill ${slot}: ${reason}`),
          ...(released.length + unfilled.length === 0 ? [`The puzzles of ${date} are already released.`] : []),
        ]);
        if (unfilled.length > 0) process.exitCode = ExitStatus.refused;
        for (const day of await misdatedDays(publisher)) {
          remark(`${day} was published by a wrong clock, if today is ${date}. \`reckon withdraw ${day}\` undoes that.`);
        }
      },
      { ifAbsent: 'create' },
    );
  });
}
