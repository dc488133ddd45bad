import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { say } from '../../language/say.ts';
import { ToolButton } from './tool-button.tsx';

type Delivery = 'shared' | 'cancelled' | 'copied' | 'failed';

/** Either way may be missing (plain HTTP) or refuse (a browser inside another app). */
async function deliver(text: string, onlyCopies?: boolean): Promise<Delivery> {
  // On a computer people expect the clipboard, even where there is a share sheet.
  if (!onlyCopies && 'share' in navigator && matchMedia('(pointer: coarse)').matches) {
    try {
      await navigator.share({ text });
      return 'shared';
    } catch (error) {
      if ((error as Error).name === 'AbortError') return 'cancelled';
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'failed';
  }
}

interface ShareProps {
  readonly text: string;
  /** For a button that only copies: its words. */
  readonly copyLabel?: string;
  /** Makes the button small and plain. */
  readonly isMinor?: boolean;
  /** The button's words, if not just "Share". */
  readonly label?: string;
  /** Buttons to stand beside it. */
  readonly children?: ComponentChildren;
}

/** A button that shares or copies a text, or else shows it to be selected. */
export function Share({ text, copyLabel, isMinor, label, children }: ShareProps): VNode {
  const [last, setLast] = useState<{ text: string; delivery: Delivery }>();
  const delivery = last?.text === text ? last.delivery : undefined;
  return (
    <div class="stack">
      <div class="row">
        <ToolButton
          class={isMinor ? 'button small' : 'button primary'}
          onClick={async () => setLast({ text, delivery: await deliver(text, !!copyLabel) })}
        >
          {copyLabel ?? label ?? say('share.button')}
        </ToolButton>
        {children}
        <span aria-live="polite">
          {delivery === 'copied' && say('share.copied')}
          {delivery === 'failed' && say('share.copyByHand')}
        </span>
      </div>
      {delivery === 'failed' && (
        <label class="field">
          <span class="visually-hidden">{say('share.text')}</span>
          <textarea
            dir="auto"
            readOnly
            rows={text.split('\n').length + 1}
            onFocus={(event) => event.currentTarget.select()}
          >
            {text}
          </textarea>
        </label>
      )}
    </div>
  );
}
