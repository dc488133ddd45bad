const PREFIX = `reckon:${document.documentElement.dataset.root}:`;

/** Where storage is blocked, a choice lasts until the page is left. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function recall(name: string): string | null | undefined {
  return withStorage((storage) => storage.getItem(PREFIX + name));
}

export function keep(name: string, value: string): void {
  withStorage((storage) => storage.setItem(PREFIX + name, value));
}
