import { wait } from './lifetime.ts';

/** The browser has long since begun the download by then. */
const DOWNLOAD_MS = 60_000;

export function download(file: Blob, name: string, signal: AbortSignal): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  void wait(DOWNLOAD_MS, signal).then(() => URL.revokeObjectURL(link.href));
}
