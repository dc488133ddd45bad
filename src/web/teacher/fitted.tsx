import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Scrolling } from '../kit/scrolling.tsx';

/** Type does not shrink quite in proportion, so it takes a little more than the overflow says. */
const MARGIN = 0.97;
const SMALLER = [0.9, 0.8, 0.72, 0.64, 0.56, 0.5];

interface FittedProps {
  readonly label: string;
  readonly class?: string;
  /** What is too tall for its room is set smaller too. */
  readonly fitsHeight?: boolean;
  readonly children: ComponentChildren;
}

/** A class cannot scroll, so what is too wide is set smaller. It scrolls only where it would become unreadable. */
export function Fitted({ label, fitsHeight, children, ...rest }: FittedProps): VNode {
  const content = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const resize = (): void => {
      if (!content.current) return;
      const { style } = content.current;
      style.fontSize = '';
      const share = content.current.clientWidth / content.current.scrollWidth;
      if (share < 1) style.fontSize = `max(0.875rem, ${share * MARGIN}em)`;
      const room = content.current.parentElement as HTMLElement;
      for (const smaller of fitsHeight ? SMALLER.filter((size) => size < share * MARGIN) : []) {
        if (room.scrollHeight > room.clientHeight) style.fontSize = `max(0.875rem, ${smaller}em)`;
      }
    };
    resize();
    void document.fonts.ready.then(resize);
    addEventListener('resize', resize);
    return () => removeEventListener('resize', resize);
  });
  return (
    <Scrolling label={label}>
      <div {...rest} ref={content}>
        {children}
      </div>
    </Scrolling>
  );
}
