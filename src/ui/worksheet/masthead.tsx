import type { VNode } from 'preact';
import type { Masthead } from '../../formats/brand.ts';

/** Whose sheet it is. */
export function SheetMasthead({ of: { name, logo, isWordmark, color } }: { readonly of: Masthead }): VNode {
  return (
    <p class="sheet-masthead" style={{ color }}>
      {logo && <img src={logo} alt={isWordmark ? name : ''} />}
      {!isWordmark && <bdi>{name}</bdi>}
    </p>
  );
}
