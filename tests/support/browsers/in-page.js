// Sent to the page as text, so it may use nothing from outside itself.
export function pageTools() {
  const CONTROLS = 'a[href], button, summary, input, select, textarea, [role=button]';
  const tidy = (text) => text.replace(/\s+/g, ' ').trim();
  const isShown = (element) =>
    element.getClientRects().length > 0 && !element.closest('[inert], details:not([open]) > :not(summary)');
  const shown = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const nameOf = (element) => tidy(element.getAttribute('aria-label') ?? (element.labels?.[0] ?? element).textContent);

  /** The one with this name, or else the first whose name begins so. */
  function named(name, selector = CONTROLS) {
    // The page's own come before the header's, which has a link for each game.
    const all = [...shown(`main :is(${selector})`), ...shown(selector)].filter((element) => !element.disabled);
    const found = all.find((one) => nameOf(one) === name) ?? all.find((one) => nameOf(one).startsWith(name));
    if (!found) throw new Error(`Nothing is named “${name}”. There are: ${all.map(nameOf).join(' | ')}`);
    return found;
  }

  const field = (label) => named(label, 'input, select, textarea');
  const boxOf = (element) => element.getBoundingClientRect().toJSON();

  return {
    // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts.
    text: () => tidy(document.body.innerText),
    texts: (selector) => shown(selector).map((element) => tidy(element.textContent)),
    boxes: (selector) => shown(selector).map(boxOf),
    value: (label) => field(label).value,
    href: (name) => named(name, 'a[href]').href,
    selectText: (label) => field(label).select(),
    /** Scrolls to a control, and gives the point at which a click would reach it. */
    aimAt(name) {
      const element = named(name);
      const { top, bottom } = boxOf(element);
      if (top < 0 || bottom > innerHeight) element.scrollIntoView({ block: 'center', behavior: 'instant' });
      const { x, y, width, height } = boxOf(element);
      const point = [Math.round(x + width / 2), Math.round(y + height / 2)];
      if (!element.contains(document.elementFromPoint(...point))) throw new Error(`“${name}” is covered`);
      return point;
    },
    choose(label, text) {
      const menu = field(label);
      menu.value = [...menu.options].find((option) => option.text === text).value;
      for (const type of ['input', 'change']) menu.dispatchEvent(new Event(type, { bubbles: true }));
    },
    reveal: (selector) => shown(selector)[0].scrollIntoView({ block: 'center', behavior: 'instant' }),
  };
}
