import { RefusalError, refuse } from '../../core/refusal.ts';
import { listed } from '../../language/english.ts';

/** Every option of a library function. The compiler keeps the table and the type in step. */
export type OptionNames<Options> = Readonly<Record<keyof Options, true>>;

/** What any puzzle's JSON may have besides its game's own fields. */
const PUZZLE_FIELDS = ['game', 'level', 'id', 'revision', 'note'];

/**
 * A library function that refuses a missing argument, and an unknown option by its name, so that a misspelling never
 * changes a result unnoticed. A function that can be given a whole puzzle lists that puzzle's other fields.
 */
export function withOptions<Options, Rest extends unknown[], Result>(
  run: (options: Options, ...rest: Rest) => Result,
  names: OptionNames<NoInfer<Options>>,
  puzzleFields?: readonly string[],
): (options: Options, ...rest: Rest) => Result {
  const options = Object.keys(names);
  const known = puzzleFields ? [...options, ...PUZZLE_FIELDS, ...puzzleFields] : options;
  return (given, ...rest) => {
    const advice = `the options are ${listed(options)}`;
    if (typeof given !== 'object' || given === null || Array.isArray(given)) {
      throw new RefusalError(refuse('option', `An object of options is needed: ${advice}`));
    }
    const unknown = Object.keys(given).find((name) => !known.includes(name));
    if (unknown !== undefined) throw new RefusalError(refuse('option', `“${unknown}” is not an option: ${advice}`));
    return run(given, ...rest);
  };
}
