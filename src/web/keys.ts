type KeyHandler = (event: KeyboardEvent) => void;

let handler: KeyHandler | undefined;
/** Keys pressed while a game is still loading. Nothing is held on other pages. */
let held: KeyboardEvent[] | undefined;

addEventListener('keydown', (event) => {
  if (held) held.push(event);
  else handler?.(event);
});

/** Keeps what is typed from now on for the game that is about to appear. */
export function holdKeys(): void {
  held = [];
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
  const events = held ?? [];
  held = undefined;
  for (const event of events) {
    // Preact draws in a microtask, so each key meets the state that the one before it left.
    await Promise.resolve();
    handler?.(event);
  }
}
