type KeyHandler = (event: KeyboardEvent) => void;

let handler: KeyHandler | undefined;
/** Keys pressed while a game is still loading. Nothing is held on other pages. */
let held: KeyboardEvent[] | undefined;

addEventListener('keydown', (event) => {
  if (held) held.push(event);
  else handler?.(event);
});

/** Text with no key of its own (a dead key's, a pasted `×`) arrives only in a field, so one stands in for the game's. */
const standIn = document.createElement('input');
standIn.className = 'stand-in';
standIn.inputMode = 'none';
standIn.setAttribute('aria-label', 'Your move');

function holdText(): void {
  for (const key of standIn.value) held?.push(new KeyboardEvent('keydown', { key }));
  standIn.value = '';
}

standIn.addEventListener('keydown', (event) => {
  event.stopPropagation();
  if (event.isComposing || event.key.length === 1) return;
  holdText();
  held?.push(new KeyboardEvent('keydown', event));
});

/** Keeps what is typed from now on for the game that is about to appear. */
export function holdKeys(): void {
  held = [];
  document.body.append(standIn);
  standIn.focus({ preventScroll: true });
}

/** Stops keeping what is typed, and gives what was kept. */
export function takeHeldKeys(): KeyboardEvent[] {
  standIn.remove();
  holdText();
  const events = held ?? [];
  held = undefined;
  return events;
}

/** Sends every key press to `listener`, beginning with those made while the page loaded. Returns a way to stop. */
export function listenForKeys(listener: KeyHandler): () => void {
  handler = listener;
  void releaseKeys();
  return () => {
    if (handler === listener) handler = undefined;
  };
}

async function releaseKeys(): Promise<void> {
  for (const event of takeHeldKeys()) {
    // Preact draws in a microtask, so each key meets the state that the one before it left.
    await Promise.resolve();
    handler?.(event);
  }
}
