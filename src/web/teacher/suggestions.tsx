import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isRefusal } from '../../core/refusal.ts';
import type { Draft } from '../../game/fields.ts';
import type { JobResult } from '../../jobs/table.ts';
import { say } from '../../language/say.ts';
import type { App } from '../app/context.ts';
import { TYPING_PAUSE_MS, useWork } from '../kit/use-work.ts';

const MAX_SHOWN = 16;

function suggest({ runJob }: App, draft: Draft, signal: AbortSignal): Promise<JobResult<'suggestTargets'>> {
  return runJob('suggestTargets', draft, { signal });
}

/** At most `count` items, evenly spaced from the first to the last. */
function spread<Item>(items: readonly Item[], count: number): readonly Item[] {
  if (items.length <= count) return items;
  return Array.from({ length: count }, (_, index) => items[Math.round((index * (items.length - 1)) / (count - 1))]);
}

interface SuggestionsProps {
  /** The draft without its target. */
  readonly aimless: Draft;
  readonly onPick: (target: string) => void;
}

/** Targets that suit a draft, each a button that puts it in. */
export function Suggestions({ aimless, onPick }: SuggestionsProps): VNode | undefined {
  // Choosing a target must not start the search again.
  const { result, pending } = useWork(
    useMemo(() => aimless, [JSON.stringify(aimless)]),
    suggest,
    TYPING_PAUSE_MS,
  );
  // A draft that cannot be read already has its message.
  if (!result || isRefusal(result)) return undefined;
  return (
    <fieldset class="create-targets" inert={pending}>
      <legend>{say('create.suggestions')}</legend>
      {result.length === 0 && <p class="muted">{say('create.noSuggestions')}</p>}
      {spread(result, MAX_SHOWN).map(({ target, solutions }) => (
        <button key={target} type="button" class="button" onClick={() => onPick(target)}>
          {target} <small>{say('create.ways', { solutions })}</small>
        </button>
      ))}
    </fieldset>
  );
}
