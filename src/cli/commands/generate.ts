import type { Command } from 'commander';
import { worded } from '../../language/say.ts';
import { addCommand } from '../kit/options.ts';
import { type JsonOption, report } from '../kit/output.ts';
import { addSeriesOptions, makeSeries, type SeriesOptions } from '../kit/series.ts';

export function register(program: Command): void {
  const command = addCommand(
    program,
    'generate <game>',
    'make verified puzzles of tiles, guess or blanks',
    'reckon generate tiles --level easy --count 3 --seed spring',
  );
  addSeriesOptions(command, 1).action(async (game: string, options: SeriesOptions & JsonOption) => {
    const puzzles = await makeSeries(game, options);
    const { RULES } = await import('../../games/parts.ts');
    report(options, puzzles, () =>
      puzzles.map((puzzle) => {
        const rules = RULES.of(puzzle.game);
        const { answer } = rules.draftOf(puzzle);
        return worded(rules.describe(puzzle)) + (answer ? ` (answer: ${answer})` : '');
      }),
    );
  });
}
