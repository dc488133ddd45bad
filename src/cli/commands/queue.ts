import type { Command } from 'commander';
import { orThrow } from '../../core/refusal.ts';
import { RULES } from '../../games/parts.ts';
import type { Puzzle } from '../../games/registry.ts';
import { counted } from '../../language/english.ts';
import { slotName } from '../../language/names.ts';
import { worded } from '../../language/say.ts';
import type { QueueEntry } from '../../publishing/queue/entries.ts';
import type { ImportResult, RowMessage } from '../../publishing/queue/import.ts';
import { addCommand } from '../kit/options.ts';
import { ExitStatus, type JsonOption, progressBar, report } from '../kit/output.ts';

interface ImportOptions extends JsonOption {
  readonly approve?: boolean;
  readonly dryRun?: boolean;
}

export function register(program: Command): void {
  const queue = program
    .command('queue')
    .description('manage the puzzles that are waiting for their day')
    .addHelpText('after', '\nExample:\n  reckon queue import spring.csv --approve');

  addCommand(
    queue,
    'import <file>',
    'add all the puzzles of a CSV, TSV or JSON file, or none',
    'reckon queue import spring.csv --approve',
  )
    .option('--approve', 'approve them too; otherwise they are drafts')
    .option('--dry-run', 'check the file and change nothing')
    .action(importFile);
  addCommand(queue, 'list', 'show what is waiting', 'reckon queue list').action(list);
  addCommand(queue, 'approve <id...>', 'let drafts be released', 'reckon queue approve 3f9c2a71b0de').action(
    (ids: string[], options: JsonOption) => change('approved', ids, options),
  );
  addCommand(queue, 'remove <id...>', 'take entries out of the queue', 'reckon queue remove 3f9c2a71b0de').action(
    (ids: string[], options: JsonOption) => change('removed', ids, options),
  );
}

async function importFile(path: string, options: ImportOptions): Promise<void> {
  const { importQueue, importRemarks, importSummary } = await import('../../publishing/queue/import.ts');
  const { withPublisher } = await import('../kit/publisher.ts');
  const { readQueueFile } = await import('../kit/queue-file.ts');
  const bytes = await readQueueFile(path);
  const onProgress = progressBar('Checking');
  const result = orThrow(
    await withPublisher((publisher) => importQueue(publisher, bytes, { ...options, onProgress }), {
      ifAbsent: options.dryRun ? 'imagine' : 'create',
    }),
  );
  report(options, result, () => importLines(result, importRemarks(result), importSummary(result, options)));
  if (result.errors.length > 0) process.exitCode = ExitStatus.refused;
}

function importLines(
  { imported, errors, ignoredColumns }: ImportResult,
  remarks: readonly RowMessage[],
  summary: readonly string[],
): string[] {
  const ignored = ignoredColumns.map((heading) => `The column “${heading}” was ignored.`);
  if (errors.length > 0) {
    return [...errors.map(({ row, message }) => `Row ${row}: ${worded(message)}`), ...ignored, 'Nothing was imported.'];
  }
  return [
    ...imported.map((puzzle) => entryLine(puzzle.id, puzzle.date, puzzle)),
    ...remarks.map(({ row, message }) => `Warning for row ${row}: ${worded(message)}`),
    ...ignored,
    ...summary,
  ];
}

function entryLine(id: string, date: string | null | undefined, puzzle: Puzzle, status = ''): string {
  const { game, level, ...fields } = RULES.of(puzzle.game).draftOf(puzzle);
  const spelled = Object.entries(fields).map(([name, text]) => `${name} ${text}`);
  return `${id}  ${status}${(date ?? 'any day').padEnd(10)}  ${slotName(puzzle).padEnd(16)}  ${spelled.join('; ')}`;
}

async function list(options: JsonOption): Promise<void> {
  const { listQueue } = await import('../../publishing/queue/entries.ts');
  const { withPublisher } = await import('../kit/publisher.ts');
  const entries = await withPublisher(listQueue, { ifAbsent: 'imagine' });
  const linesOf = ({ id, date, puzzle, status, missed, problem, warnings }: QueueEntry): string[] => [
    entryLine(id, date, puzzle, (missed ? 'missed' : status).padEnd(11)),
    ...[problem ?? [], warnings].flat().map((remark) => `    ${remark}`),
  ];
  report(
    options,
    entries.map(({ puzzle, reference, isTicked, ...entry }) => ({ ...entry, ...puzzle })),
    () => (entries.length > 0 ? entries.flatMap(linesOf) : ['The queue is empty.']),
  );
}

async function change(done: 'approved' | 'removed', ids: string[], options: JsonOption): Promise<void> {
  const { approveEntries, removeEntries } = await import('../../publishing/queue/change.ts');
  const { withPublisher } = await import('../kit/publisher.ts');
  orThrow(await withPublisher((publisher) => (done === 'approved' ? approveEntries : removeEntries)(publisher, ids)));
  report(options, { [done]: ids }, () => [`${counted(new Set(ids).size, 'puzzle')} ${done}.`]);
}
