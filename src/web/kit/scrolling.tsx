import type { ComponentChildren, VNode } from 'preact';

interface ScrollingProps {
  readonly label: string;
  readonly children: ComponentChildren;
}

/** Mathematics does not wrap, so what is too wide for the screen scrolls, by keyboard too. */
export function Scrolling({ label, children }: ScrollingProps): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus.
    <section class="scroll stack scrolling" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
