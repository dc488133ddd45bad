/**
 * A ref for a positioned element whose contents are sized by its height. Grids try their items at several heights in
 * every layout, and each try would set all of its type afresh. With a height in pixels it is laid out once, if at all.
 */
export function fillParent(element: HTMLElement | null): () => void {
  const { style, parentElement } = element as HTMLElement;
  const sizes = new ResizeObserver(([{ contentRect }]) => {
    style.height = `${contentRect.height}px`;
  });
  sizes.observe(parentElement as HTMLElement);
  return () => sizes.disconnect();
}
