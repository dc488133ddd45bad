import type { VNode } from 'preact';

interface ClaimsProps {
  readonly title: string;
  readonly claims: readonly string[];
  readonly open?: boolean;
}

/** Claims from a walkthrough's text, exactly as the check read them. */
export function Claims({ title, claims, open }: ClaimsProps): VNode | null {
  if (claims.length === 0) return null;
  return (
    <details class="walkthrough-claims" open={open}>
      <summary>
        {title} ({claims.length})
      </summary>
      <ul translate={false} dir="ltr">
        {claims.map((claim) => (
          <li key={claim}>{claim}</li>
        ))}
      </ul>
    </details>
  );
}
