/** For a pressed button that is about to go, and must not take a keyboard's focus with it. */
export function handOverFocus({ currentTarget }: MouseEvent): void {
  const focused = document.activeElement;
  if (currentTarget === focused) focused?.closest('.host')?.querySelector<HTMLElement>('.host-tools')?.focus();
}
