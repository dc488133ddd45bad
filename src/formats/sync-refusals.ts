import { message } from '../core/message.ts';
import { type Refusal, refuse } from '../core/refusal.ts';

export const MAX_MEGABYTES_PER_CODE = 100;

const REASONS = {
  'unknown-code': message('syncing.unknownCode'),
  erased: message('syncing.erased'),
  'unknown-cursor': message('syncing.restored'),
  'code-full': message('syncing.codeFull', { megabytes: MAX_MEGABYTES_PER_CODE }),
  'site-full': message('syncing.siteFull'),
  'address-full': message('syncing.addressFull'),
};

export type SyncRefusal = Refusal<keyof typeof REASONS>;

export function isSyncRefusalCode(code: unknown): code is SyncRefusal['code'] {
  return Object.hasOwn(REASONS, `${code}`);
}

/** The server's reply names the code, from which the page makes the same refusal in its own language. */
export function refuseSync(code: SyncRefusal['code']): SyncRefusal {
  return refuse(code, REASONS[code]);
}
