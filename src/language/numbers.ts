/** "1,000". `toLocaleString` would load locale data, which takes longer than most commands. */
export function grouped(count: number): string {
  return `${count}`.replace(/(?<!\.\d*)\B(?=(\d{3})+(\.|$))/g, ',');
}
