import type { Text } from '../../core/message.ts';
import { inWords } from '../../language/in-words.ts';
import { worded } from '../../language/say.ts';

export const ExitStatus = { done: 0, refused: 1, wrongCall: 2 } as const;

export interface JsonOption {
  readonly json?: boolean;
}

/** More than this would be copied through fresh memory several times. */
const CHARACTERS_AT_ONCE = 20_000;

/** A string is as the command means it already. */
const asLine = (text: Text): string => (typeof text === 'string' ? text : worded(text));

/** Prints a command's result: one JSON value for a program, or lines for a person. */
export function report(options: JsonOption, value: unknown, linesForPerson: () => readonly Text[]): void {
  const lines = options.json ? [JSON.stringify(inWords(value))] : linesForPerson();
  let unwritten = '';
  for (const line of lines) {
    if (unwritten.length > CHARACTERS_AT_ONCE) {
      process.stdout.write(unwritten);
      unwritten = '';
    }
    unwritten += `${asLine(line)}\n`;
  }
  process.stdout.write(unwritten || '\n');
}

/** Says something beside the result, on standard error. */
export function remark(message: string): void {
  process.stderr.write(`${message}\n`);
}

const BAR_WIDTH = 30;
const QUIET_MS = 500;

/** Returns a function to call as work gets done: a bar on a terminal, a line for each tenth elsewhere. */
export function progressBar(label: string): (done: number, total: number) => void {
  const startedAt = performance.now();
  let shown = 0;
  return (done, total) => {
    const step = Math.floor((done / total) * (process.stderr.isTTY ? 100 : 10));
    if (step === shown || performance.now() - startedAt < QUIET_MS) return;
    shown = step;
    const bar = '█'.repeat(Math.round((done / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    const line = `${label} ${bar} ${done}/${total}`;
    process.stderr.write(process.stderr.isTTY ? `\r${line}${done === total ? '\n' : ''}` : `${line}\n`);
  };
}
