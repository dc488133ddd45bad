import type { VNode } from 'preact';
import type { Draft } from '../../game/fields.ts';
import type { GameId, Puzzle } from '../../games/registry.ts';
import { TILES_LEVELS } from '../../games/tiles/puzzle.ts';
import { levelName } from '../../language/names.ts';

type FieldName = Exclude<keyof Draft, 'game'>;

interface Field {
  readonly name: FieldName;
  readonly label: string;
  readonly help: string;
  /** A choice among these, in place of typed text. */
  readonly options?: readonly string[];
}

const FIELDS: Record<GameId, readonly Field[]> = {
  tiles: [
    { name: 'tiles', label: 'Tiles', help: 'Whole numbers with spaces or commas between them.' },
    { name: 'center', label: 'Center', help: 'Used in every solution.' },
    { name: 'target', label: 'Target', help: 'The number to make.' },
    { name: 'level', label: 'Level', help: 'Impossible adds mod, √, powers and factorials.', options: TILES_LEVELS },
    { name: 'choices', label: 'Operators', help: 'Empty means all of the level’s. To allow fewer, list them: + −.' },
  ],
  guess: [{ name: 'answer', label: 'Answer', help: 'Three digits and two of + − × ÷, such as (2 + 5) × 3.' }],
  blanks: [
    { name: 'equation', label: 'Equation', help: 'Write _ for each blank, such as _ × _ + _ = 47.' },
    {
      name: 'choices',
      label: 'Keypad',
      help: 'Empty means the digits 0 to 9. For a Master puzzle, list its keys: 1/2, 2, sqrt(2).',
    },
  ],
};

interface DraftFieldsProps {
  readonly draft: Draft & { readonly game: GameId };
  /** Fields that are not the user's to choose here. */
  readonly without?: readonly FieldName[];
  readonly onInput?: (name: FieldName, value: string) => void;
}

/** The inputs for one game's draft, each named as its field is. They also work in a form without a script. */
export function DraftFields({ draft, without = [], onInput }: DraftFieldsProps): VNode {
  return (
    <>
      {FIELDS[draft.game]
        .filter(({ name }) => !without.includes(name))
        .map(({ name, label, help, options }) => {
          const id = `draft-${name}`;
          const control = {
            id,
            name,
            value: draft[name] ?? options?.[0] ?? '',
            'aria-describedby': `${id}-help`,
            onInput: (event: { currentTarget: { value: string } }) => onInput?.(name, event.currentTarget.value),
          };
          return (
            <div key={name} class="field">
              <label for={id}>{label}</label>
              {options ? (
                <select {...control}>
                  {options.map((option) => (
                    <option key={option} value={option}>
                      {levelName({ game: draft.game, level: option as Puzzle['level'] })}
                    </option>
                  ))}
                </select>
              ) : (
                <input {...control} autocomplete="off" autocapitalize="off" spellcheck={false} />
              )}
              <small id={`${id}-help`}>{help}</small>
            </div>
          );
        })}
    </>
  );
}

/** A draft without the fields that its form lacks, which would contradict whatever is typed next. */
export function editablePart(draft: DraftFieldsProps['draft']): DraftFieldsProps['draft'] {
  return { game: draft.game, ...Object.fromEntries(FIELDS[draft.game].map(({ name }) => [name, draft[name] ?? ''])) };
}
