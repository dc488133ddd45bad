import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isRefusal } from '../../core/refusal.ts';
import type { Draft } from '../../game/fields.ts';
import { leftSideOf } from '../../games/blanks/workshop/draft.ts';
import { runJob } from '../../jobs/browser.ts';
import type { JobResult } from '../../jobs/table.ts';
import { counted } from '../../language/english.ts';
import { TYPING_PAUSE_MS, useWork } from './use-work.ts';

const MAX_SHOWN = 16;

/** Blanks has its target in its equation; the others have a field for it. */
function withTarget<Typed extends Draft>(draft: Typed, target: string): Typed {
  if (draft.equation === undefined) return { ...draft, target };
  const left = leftSideOf(draft).trim();
  return { ...draft, equation: target ? `${left} = ${target}` : left };
}

function suggest(draft: Draft, signal: AbortSignal): Promise<JobResult<'suggestTargets'>> {
  return runJob('suggestTargets', draft, { signal });
}

/** At most `count` items, evenly spaced from the first to the last. */
function spread<Item>(items: readonly Item[], count: number): readonly Item[] {
  if (items.length <= count) return items;
  return Array.from({ length: count }, (_, index) => items[Math.round((index * (items.length - 1)) / (count - 1))]);
}

interface SuggestionsProps<Typed> {
  readonly draft: Typed;
  readonly onPick: (draft: Typed) => void;
}

/** Targets that suit a draft, each a button that puts it in. */
export function Suggestions<Typed extends Draft>({ draft, onPick }: SuggestionsProps<Typed>): VNode | undefined {
  const aimless = withTarget(draft, '');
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
      <legend>Suggested targets</legend>
      {result.length === 0 && <p class="muted">No target stands out, but any with a solution can be shared.</p>}
      {spread(result, MAX_SHOWN).map(({ target, solutions }) => (
        <button key={target} type="button" class="button" onClick={() => onPick(withTarget(draft, target))}>
          {target} <small>{counted(solutions, 'way')}</small>
        </button>
      ))}
    </fieldset>
  );
}
