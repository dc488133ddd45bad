import type { VNode } from 'preact';
import { encode } from 'uqr';
import { say } from '../../language/say.ts';

/** Past this a code is too dense for a phone to read from a screen. */
export const MAX_QR_CHARACTERS = 1000;
const QUIET_ZONE = 4;

interface QrCodeProps {
  readonly text: string;
  /** What a screen reader says in its place. */
  readonly label: string;
}

/** Black on white in either theme, as scanners expect. It fills the width that CSS gives `.qr-code`. */
export function QrCode({ text, label }: QrCodeProps): VNode {
  if (text.length > MAX_QR_CHARACTERS) return <p>{say('lesson.tooLongForQrCode')}</p>;
  const { size, data } = encode(text, { ecc: 'M', border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="qr-code" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}
