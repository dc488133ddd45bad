/** Runs `act` when the signal aborts, or at once if it has. Returns a way to call that off. */
export function onAbort(signal: AbortSignal, act: () => void): () => void {
  if (signal.aborted) act();
  else signal.addEventListener('abort', act);
  return () => signal.removeEventListener('abort', act);
}

/** Never settles if the signal aborts first, so that what was to follow is dropped. */
export function wait(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(callOff()), ms);
    const callOff = onAbort(signal, () => clearTimeout(timer));
  });
}

export function repeat(act: () => void, ms: number, signal: AbortSignal): void {
  const timer = setInterval(act, ms);
  onAbort(signal, () => clearInterval(timer));
}
