import type { Text } from '../../core/message.ts';
import { inWords } from '../../language/in-words.ts';
import { worded } from '../../language/say.ts';

export const ExitStatus = { done: 0, refused: 1, wrongCall: 2 } as const;

export interface JsonOption {
  readonly json?: boolean;
}

/** More than this would be copied through fresh memory several times. */
const LINES_AT_ONCE = 1000;

/** A string is as the command means it already, and a listing may have a million. */
const asLine = (text: Text): string => (typeof text === 'string' ? text : worded(text));

/** Prints a command's result: one JSON value for a program, or lines for a person. */
export function report(options: JsonOption, value: unknown, linesForPerson: () => readonly Text[]): void {
  const lines = options.json ? [JSON.stringify(inWords(value))] : linesForPerson();
  for (let at = 0; at === 0 || at < lines.length; at += LINES_AT_ONCE) {
    const texts = lines.slice(at, at + LINES_AT_ONCE).map(asLine);
    process.stdout.write(`${texts.join('\n')}\n`);
  }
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
