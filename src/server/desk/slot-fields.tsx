import type { VNode } from 'preact';
import type { Draft } from '../../game/fields.ts';
import type { GameId } from '../../games/registry.ts';
import { DraftFields } from '../../ui/puzzle/draft-fields.tsx';

interface SlotFieldsProps {
  readonly draft: Draft & { readonly game: GameId };
  /** The level that it must have, if any. */
  readonly level?: string;
}

/** A draft's fields, less those that could only take it out of its slot. */
export function SlotFields({ draft, level }: SlotFieldsProps): VNode {
  if (!level) return <DraftFields draft={draft} />;
  const hasDigits = draft.game === 'blanks' && level === 'standard';
  return (
    <>
      <DraftFields draft={draft} without={hasDigits ? ['level', 'choices'] : ['level']} />
      <input type="hidden" name="level" value={level} />
    </>
  );
}
