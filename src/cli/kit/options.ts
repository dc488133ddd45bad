import { type Command, InvalidArgumentError } from 'commander';
import { listed } from '../../core/message.ts';
import { isRefusal } from '../../core/refusal.ts';
import { parseWhole } from '../../games/kit/whole.ts';
import { worded } from '../../language/say.ts';

/** Adds a command that does something, with the `--json` option and the example that each has. */
export function addCommand(parent: Command, usage: string, description: string, example: string): Command {
  return parent
    .command(usage)
    .description(description)
    .option('--json', 'print one JSON value')
    .addHelpText('after', `\nExample:\n  ${example}`);
}

/** The IDs of some games or levels, for a help text: "a, b or c". */
export function eitherOf(choices: readonly { readonly id: string }[]): string {
  const ids = choices.map(({ id }) => id);
  return worded(listed(ids, 'or'));
}

export function wholeNumber(text: string): number {
  const value = parseWhole(text, 'target');
  if (isRefusal(value)) throw new InvalidArgumentError('It must be a whole number, such as 1000.');
  return value;
}

export function countingNumber(text: string): number {
  const value = wholeNumber(text);
  if (value < 1) throw new InvalidArgumentError('It must be 1 or more.');
  return value;
}
