const KEPT_BYTES = 2 ** 25;

let kept: ArrayBuffer | undefined;
let bytesLent = 0;
/** Past here the kept memory has never been used, so it is still zero. */
let bytesSoiled = 0;

/**
 * Zeroed words, valid until the enclosing `withScratch` ends. Fresh memory costs a page fault for every 4 kB and makes
 * the engine collect garbage sooner, so one block is reused. No search reads what another left in it.
 */
export function borrowWords(length: number): Int32Array {
  const end = bytesLent + 8 * Math.ceil(length / 2);
  if (end > KEPT_BYTES) return new Int32Array(length);
  kept ??= new ArrayBuffer(KEPT_BYTES);
  const words = new Int32Array(kept, bytesLent, length).fill(0, 0, Math.max(0, bytesSoiled - bytesLent) / 4);
  bytesLent = end;
  bytesSoiled = Math.max(bytesSoiled, end);
  return words;
}

export function withScratch<Result>(work: () => Result): Result {
  const lentBefore = bytesLent;
  try {
    return work();
  } finally {
    bytesLent = lentBefore;
  }
}
