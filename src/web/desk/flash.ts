const GOOD_NEWS_MS = 5_000;

/** Good news goes away by itself. A refusal stays until the editor clicks or types again. */
export function letFlashFade(): void {
  const message = document.querySelector('#flash p');
  if (!message) return;
  const remove = (): void => message.remove();
  if (message.classList.contains('good')) setTimeout(remove, GOOD_NEWS_MS);
  for (const type of ['click', 'input']) addEventListener(type, remove, { once: true });
}
