/** "1 day", "1,000 days". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  // The first use of a locale loads its data, which most commands and moves can do without.
  return `${count < 1000 ? count : count.toLocaleString('en-US')} ${count === 1 ? noun : plural}`;
}

/** "2, 3 and 5". */
export function listed(items: readonly string[], word: 'and' | 'or' = 'and'): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}` : items.join('');
}
