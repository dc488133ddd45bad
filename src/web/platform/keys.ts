import { say } from '../../language/say.ts';
import { onAbort } from './lifetime.ts';

type KeyHandler = (event: KeyboardEvent) => void;

export interface Keys {
  /** Keeps what is typed from now on for the game that is about to appear, after any text that is given. */
  hold(text?: string): void;
  /** Stops keeping what is typed, and gives what was kept. */
  takeHeld(): KeyboardEvent[];
  /** Sends every key press to `listener`, beginning with those that were held. Returns a way to stop. */
  listen(listener: KeyHandler): () => void;
}

export function hearKeys(source: EventTarget, signal: AbortSignal): Keys {
  let handler: KeyHandler | undefined;
  /** Keys pressed while a game is still loading. Nothing is held on other pages. */
  let held: KeyboardEvent[] | undefined;

  const onKeyDown = (event: KeyboardEvent): void => {
    if (held) held.push(event);
    else handler?.(event);
  };
  source.addEventListener('keydown', onKeyDown as EventListener, { signal });

  /** Text with no key of its own (a dead key's, a pasted `×`) arrives only in a field, so one stands in for the game's. */
  const standIn = document.createElement('input');
  standIn.className = 'stand-in';
  standIn.inputMode = 'none';
  standIn.setAttribute('aria-label', say('app.heldMove'));
  standIn.onkeydown = (event) => {
    event.stopPropagation();
    if (event.isComposing || event.key.length === 1) return;
    holdText();
    held?.push(new KeyboardEvent('keydown', event));
  };

  function holdText(): void {
    for (const key of standIn.value) held?.push(new KeyboardEvent('keydown', { key }));
    standIn.value = '';
  }

  function takeHeld(): KeyboardEvent[] {
    standIn.remove();
    holdText();
    const events = held ?? [];
    held = undefined;
    return events;
  }

  async function release(): Promise<void> {
    for (const event of takeHeld()) {
      // Preact draws in a microtask, so each key meets the state that the one before it left.
      await Promise.resolve();
      // One of them may have had the rest held again.
      onKeyDown(event);
    }
  }

  onAbort(signal, takeHeld);
  return {
    hold(text = '') {
      held = [];
      standIn.value = text;
      holdText();
      document.body.append(standIn);
      standIn.focus({ preventScroll: true });
    },
    takeHeld,
    listen(listener) {
      handler = listener;
      void release();
      return () => {
        if (handler === listener) handler = undefined;
      };
    },
  };
}
