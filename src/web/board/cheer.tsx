import type { VNode } from 'preact';
import { isRefusal } from '../../core/refusal.ts';
import { useLoaded } from '../kit/hooks.ts';

/** Confetti, loaded when there is something to cheer. */
export function Cheer({ pieces }: { readonly pieces: number }): VNode | undefined {
  const loaded = useLoaded(() => import('./confetti.tsx'), []);
  return !loaded || isRefusal(loaded) ? undefined : <loaded.Confetti pieces={pieces} />;
}
