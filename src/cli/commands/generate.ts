import type { Command } from 'commander';
import { RULES } from '../../games/parts.ts';
import { GAMES, gameOf } from '../../games/registry.ts';
import { SLOTS } from '../../games/slots.ts';
import { worded } from '../../language/say.ts';
import { addCommand, eitherOf } from '../kit/options.ts';
import { type JsonOption, report } from '../kit/output.ts';
import { addSeriesOptions, makeSeries, type SeriesOptions } from '../kit/series.ts';

export function register(program: Command): void {
  const command = addCommand(
    program,
    'generate [game]',
    `make verified puzzles of ${eitherOf(GAMES)}`,
    `reckon generate ${SLOTS[0].game} --level ${SLOTS[0].level} --count 3 --seed spring`,
  );
  addSeriesOptions(command, 1).action(async (game: string | undefined, options: SeriesOptions & JsonOption) => {
    const puzzles = await makeSeries(game, options);
    report(options, puzzles, () =>
      puzzles.map((puzzle) => {
        const rules = RULES.of(puzzle.game);
        const draft = rules.draftOf(puzzle);
        const secrets = gameOf(puzzle.game).fields.filter(({ name, isSecret }) => isSecret && draft[name]);
        return [worded(rules.describe(puzzle)), ...secrets.map(({ name }) => `(${name}: ${draft[name]})`)].join(' ');
      }),
    );
  });
}
