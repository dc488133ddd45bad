import type { Command } from 'commander';
import { orThrow } from '../../core/refusal.ts';
import { addCommand } from '../kit/options.ts';
import { type JsonOption, report } from '../kit/output.ts';

export function register(program: Command): void {
  addCommand(
    program,
    'withdraw <date>',
    'take back a day that a wrong clock published ahead of time, and give its puzzles back',
    'reckon withdraw 2032-03-10',
  ).action(async (typed: string, options: JsonOption) => {
    const { withdrawDay } = await import('../../publishing/days/withdraw.ts');
    const { withPublisher } = await import('../kit/publisher.ts');
    const date = typed.trim();
    orThrow(await withPublisher((publisher) => withdrawDay(publisher, date)));
    report(options, { withdrawn: date }, () => [
      `Withdrew ${date}. Its puzzles are back in the queue and the catalog.`,
    ]);
  });
}
