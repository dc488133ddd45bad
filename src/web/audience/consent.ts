import type { App } from '../app/context.ts';

const PREFERENCE = 'audience';

export function hasPrivacyControl(): boolean {
  return (navigator as { globalPrivacyControl?: boolean }).globalPrivacyControl === true;
}

export function allowsCounting({ preferences }: App): boolean {
  return !hasPrivacyControl() && preferences.read(PREFERENCE) !== 'off';
}

export function allowCounting({ preferences }: App, isAllowed: boolean): void {
  preferences.write(PREFERENCE, isAllowed ? 'on' : 'off');
}
