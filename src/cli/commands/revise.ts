import type { Command } from 'commander';
import { isRefusal, orThrow, RefusalError, refuse } from '../../core/refusal.ts';
import { EXAMPLE_ID } from '../../formats/puzzle-id.ts';
import { worded } from '../../language/say.ts';
import { addCommand } from '../kit/options.ts';
import { ExitStatus, type JsonOption, report } from '../kit/output.ts';

/** Any other refusal is a verdict on the puzzle. */
const WRONG_CALLS = ['unknown-puzzle', 'note'];

export function register(program: Command): void {
  addCommand(
    program,
    'revise <id> <file>',
    'replace a published puzzle with the one in a JSON or CSV file',
    `reckon revise ${EXAMPLE_ID} fixed.json --note "The target was wrong."`,
  )
    .requiredOption('--note <text>', 'what changed, as players will read it')
    .action(async (id: string, path: string, options: JsonOption & { note: string }) => {
      const { parseQueueFile } = await import('../../formats/queue-file.ts');
      const { revisePuzzle } = await import('../../publishing/days/revise.ts');
      const { withPublisher } = await import('../kit/publisher.ts');
      const { readQueueFile } = await import('../kit/queue-file.ts');

      const { rows } = orThrow(parseQueueFile(await readQueueFile(path)));
      if (rows.length !== 1)
        throw new RefusalError(refuse('file', `A revision is one puzzle, but ${path} has ${rows.length}`));
      const draft = orThrow(rows[0].fields);
      const result = await withPublisher((publisher) => revisePuzzle(publisher, id, draft, options.note));
      if (isRefusal(result) && !WRONG_CALLS.includes(result.code)) {
        report(options, { error: result.message }, () => [`Not revised: ${worded(result.message)}`]);
        process.exitCode = ExitStatus.refused;
        return;
      }
      const puzzle = orThrow(result);
      report(options, puzzle, () => [`${id} is now at revision ${puzzle.revision}.`]);
    });
}
