import type { VNode } from 'preact';
import type { Draft } from '../../game/fields.ts';
import type { Input } from '../../game/presenter.ts';
import { type GameId, gameOf } from '../../games/registry.ts';
import { say, worded } from '../../language/say.ts';
import { PRESENTERS } from '../registry.ts';

/** A draft of a game that exists. */
export type GameDraft = Draft & { readonly game: GameId };

function inputsOf(game: GameId): (Input & { readonly name: string })[] {
  return Object.entries(PRESENTERS.of(game).composer.inputs).flatMap(([name, input]) =>
    input ? [{ name, ...input }] : [],
  );
}

interface DraftFieldsProps {
  readonly draft: GameDraft;
  /** The level that it must have, if any. Fields that could only take it out of that are left out. */
  readonly level?: string;
  readonly onInput?: (name: string, value: string) => void;
}

/** The inputs for one game's draft, each named as its field is. They also work in a form without a script. */
export function DraftFields({ draft, level, onInput }: DraftFieldsProps): VNode {
  return (
    <>
      {inputsOf(draft.game)
        .filter(({ name, levels }) => !level || (name !== 'level' && (levels?.includes(level) ?? true)))
        .map(({ name, label, help, isNarrow }) => {
          const id = `draft-${name}`;
          const options = name === 'level' ? gameOf(draft.game).levels : undefined;
          const control = {
            id,
            name,
            value: draft[name] ?? options?.[0].id ?? '',
            'aria-describedby': `${id}-help`,
            onInput: (event: { currentTarget: { value: string } }) => onInput?.(name, event.currentTarget.value),
          };
          return (
            <div key={name} class={isNarrow ? 'field field-narrow' : 'field'}>
              <label for={id}>{say(label)}</label>
              {options ? (
                <select {...control}>
                  {options.map((option) => (
                    <option key={option.id} value={option.id}>
                      {worded(option.name)}
                    </option>
                  ))}
                </select>
              ) : (
                <input {...control} autocomplete="off" autocapitalize="off" spellcheck={false} />
              )}
              <small id={`${id}-help`}>{worded(help)}</small>
            </div>
          );
        })}
      {level && <input type="hidden" name="level" value={level} />}
    </>
  );
}

/** A draft without the fields that its form lacks, which would contradict whatever is typed next. */
export function editablePart(draft: GameDraft): GameDraft {
  return { game: draft.game, ...Object.fromEntries(inputsOf(draft.game).map(({ name }) => [name, draft[name] ?? ''])) };
}
