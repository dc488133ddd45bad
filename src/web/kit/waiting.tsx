import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { say } from '../../language/say.ts';

const UNNOTICED_MS = 1000;

/** Stands for a page whose puzzles are on their way. It shows only once the wait would be noticed. */
export function Waiting(): VNode | null {
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), UNNOTICED_MS);
    return () => clearTimeout(timer);
  }, []);
  return isLong ? <p class="page muted">{say('host.fetching')}</p> : null;
}
