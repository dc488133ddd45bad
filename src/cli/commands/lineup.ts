import type { Command } from 'commander';
import { orThrow } from '../../core/refusal.ts';
import { GAMES } from '../../games/registry.ts';
import { SLOTS, slotId, slotPath, slotsOf } from '../../games/slots.ts';
import { addCommand } from '../kit/options.ts';
import { type JsonOption, remark, report } from '../kit/output.ts';

export function register(program: Command): void {
  addCommand(
    program,
    'lineup [slots...]',
    'show the slots that each day has, or set them from the next release on',
    `reckon lineup ${GAMES.map(({ id }) => slotPath(slotsOf(id)[0])).join(' ')}`,
  ).action(async (typed: string[], options: JsonOption) => {
    const { counted } = await import('../../language/english.ts');
    const { nextOpenDate, readLineups, slotsOn } = await import('../../publishing/days/lineup.ts');
    const { parseLineup, setLineup } = await import('../../publishing/days/set-lineup.ts');
    const { today } = await import('../../publishing/publisher.ts');
    const { listQueue } = await import('../../publishing/queue/entries.ts');
    const { printedDates } = await import('../../publishing/queue/printed.ts');
    const { withPublisher } = await import('../kit/publisher.ts');
    const chosen = typed.length > 0 ? orThrow(parseLineup(typed.join(' '))) : undefined;
    await withPublisher(
      async (publisher) => {
        const change = chosen && orThrow(await setLineup(publisher, chosen));
        const from = change?.from ?? (await nextOpenDate(publisher));
        const slots = (await slotsOn(publisher, from)).map(slotId);
        const todays = (await slotsOn(publisher, today(publisher))).map(slotId);
        const others = SLOTS.map(slotId).filter((id) => !slots.includes(id));
        report(options, { slots, from, today: todays, changed: change?.isChanged }, () => [
          ...(change?.isChanged === false ? ['That is the line-up already.'] : []),
          `From the next release, on ${from}: ${slots.join(' ')}`,
          ...(todays.join() === slots.join() ? [] : [`Today keeps: ${todays.join(' ')}`]),
          ...(others.length > 0 ? [`Practice only: ${others.join(' ')}`] : []),
        ]);
        // The first line-up also covers the days before it.
        const later = (await readLineups(publisher.db)).slice(1).find((lineup) => lineup.from > from);
        const printed = await printedDates(publisher);
        if (printed.length > 0) remark(`Days that are printed keep their puzzles: ${printed.join(' ')}`);
        else if (later) {
          remark(`A clock that ran ahead set another from ${later.from}. Setting the line-up again drops that one.`);
        }
        const waiting = (await listQueue(publisher)).filter(({ isOutsideLineup }) => isOutsideLineup).length;
        if (waiting > 0) remark(`${counted(waiting, 'queued puzzle')} will wait for a slot outside the line-up.`);
      },
      { ifAbsent: chosen ? 'create' : 'imagine' },
    );
  });
}
