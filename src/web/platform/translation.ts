import { options } from 'preact';
import { onAbort } from './lifetime.ts';

/*
 * A browser translates a page by replacing its text nodes with elements of its own. Preact would go on writing to the
 * nodes that were taken out, and every figure would freeze. So each rendering works on Preact's own nodes, and the
 * translation is put back, before anything is drawn, wherever the text has not changed. The browser translates the rest.
 */

/** Runs a rendering on an element as Preact left it. */
type Untranslated = (render: () => void) => void;

/** One for each mounted app, since Preact draws them all from one queue. */
const mounted = new Set<Untranslated>();

/** Unlike `replaceChildren`, it leaves alone those that stay, which keep their focus and scroll. */
function setChildren(parent: Node, children: readonly Node[]): void {
  for (const child of [...parent.childNodes]) if (!children.includes(child)) child.remove();
  children.forEach((child, place) => {
    if (parent.childNodes[place] !== child) parent.insertBefore(child, parent.childNodes[place] ?? null);
  });
}

/** Keeps what Preact draws in `root` alive when the browser translates it. */
export function allowTranslation(root: Element, signal: AbortSignal): Untranslated {
  /** The children that Preact gave to each element whose children have been replaced since. */
  const originals = new Map<Node, Node[]>();

  const observer = new MutationObserver(noteOriginals);

  /** Works back from the last change to the children before the first. */
  function noteOriginals(changes: readonly MutationRecord[]): void {
    const fresh = changes.filter(({ target }) => !originals.has(target));
    for (const { target, addedNodes, removedNodes, nextSibling } of fresh.toReversed()) {
      const added: Node[] = [...addedNodes];
      const children = (originals.get(target) ?? [...target.childNodes]).filter((child) => !added.includes(child));
      children.splice(nextSibling ? children.indexOf(nextSibling) : children.length, 0, ...removedNodes);
      originals.set(target, children);
    }
  }

  function untranslated(render: () => void): void {
    noteOriginals(observer.takeRecords());
    const replaced = [...originals].map(([parent, own]) => ({
      parent,
      own,
      texts: own.map((child) => child.nodeValue),
      translated: [...parent.childNodes],
    }));
    for (const { parent, own } of replaced) setChildren(parent, own);
    try {
      render();
    } finally {
      for (const { parent, own, texts, translated } of replaced) {
        const isUnchanged =
          parent.childNodes.length === own.length &&
          own.every((child, place) => child === parent.childNodes[place] && child.nodeValue === texts[place]);
        // A translation that had wrapped one of Preact's own nodes is an empty shell now.
        const isWhole = translated.every((child) => own.includes(child) || child.textContent !== '');
        if (parent.isConnected && isUnchanged && isWhole) setChildren(parent, translated);
        else originals.delete(parent);
      }
      observer.takeRecords();
    }
  }

  observer.observe(root, { childList: true, subtree: true });
  mounted.add(untranslated);
  options.debounceRendering = (render) =>
    queueMicrotask([...mounted].reduce<() => void>((inner, around) => () => around(inner), render));
  onAbort(signal, () => {
    noteOriginals(observer.takeRecords());
    observer.disconnect();
    mounted.delete(untranslated);
  });
  return untranslated;
}
