import type { Texts } from './storage.ts';

/** Gives nothing where storage is blocked or full. */
function withLocalStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** Texts in localStorage, under keys that begin with `prefix`. What it will not take stays in memory. */
export function localTexts(prefix: string): Texts {
  const unsaved = new Map<string, string>();
  return {
    read: (name) =>
      unsaved.get(prefix + name) ?? withLocalStorage((storage) => storage.getItem(prefix + name)) ?? undefined,
    readUnder(start) {
      const entries = [...(withLocalStorage(Object.entries<string>) ?? []), ...unsaved];
      const under = entries.filter(([key]) => key.startsWith(prefix + start));
      return Object.fromEntries(under.map(([key, text]) => [key.slice((prefix + start).length), text]));
    },
    write(name, text) {
      unsaved.set(prefix + name, text);
      withLocalStorage((storage) => {
        storage.setItem(prefix + name, text);
        unsaved.delete(prefix + name);
      });
    },
    remove(name) {
      unsaved.delete(prefix + name);
      withLocalStorage((storage) => storage.removeItem(prefix + name));
    },
  };
}
