import type { VNode } from 'preact';
import './confetti.css';

/** One burst from the middle of the positioned element that it is drawn in. */
export function Confetti({ pieces }: { readonly pieces: number }): VNode {
  return (
    <div class="play-confetti">
      {Array.from({ length: pieces }, (_, order) => (
        <i key={order} style={{ '--order': order }} />
      ))}
    </div>
  );
}
