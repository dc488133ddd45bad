import { listed, message } from '../../core/message.ts';
import { RefusalError, refuse } from '../../core/refusal.ts';

/** Every option of a library function. The compiler keeps the table and the type in step. */
export type OptionNames<Options> = Readonly<Record<keyof Options, true>>;

/** What any puzzle's JSON may have besides its game's own fields. */
export const PUZZLE_FIELDS = ['game', 'level', 'id', 'revision', 'note', 'difficulty'];

/**
 * A library function that refuses a missing argument, and an unknown option by its name, so that a misspelling never
 * changes a result unnoticed. A function that can be given a whole puzzle lists that puzzle's other fields.
 */
export function withOptions<Options, Rest extends unknown[], Result>(
  run: (options: Options, ...rest: Rest) => Result,
  names: OptionNames<NoInfer<Options>>,
  puzzleFields?: readonly string[],
): (options: Options, ...rest: Rest) => Result {
  const options = listed(Object.keys(names));
  const known = [...Object.keys(names), ...(puzzleFields ? [...PUZZLE_FIELDS, ...puzzleFields] : [])];
  return (given, ...rest) => {
    if (typeof given !== 'object' || given === null || Array.isArray(given)) {
      throw new RefusalError(refuse('option', message('library.optionsNeeded', { options })));
    }
    const unknown = Object.keys(given).find((name) => !known.includes(name));
    if (unknown !== undefined)
      throw new RefusalError(refuse('option', message('library.unknownOption', { unknown, options })));
    return run(given, ...rest);
  };
}
