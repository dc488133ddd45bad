import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isRefusal } from '../../core/refusal.ts';
import { MAX_DAY_MS } from '../../player/clock.ts';
import { latestDay, now } from '../app/days.ts';
import { useObserved } from './hooks.ts';

/** The time to the next release. The server names the instant, so no change of clocks can upset it. */
export function Countdown(): VNode | null {
  const day = useObserved(latestDay);
  const [, redraw] = useState<object>();
  useEffect(() => {
    const timer = setInterval(() => redraw({}), 1000);
    return () => clearInterval(timer);
  }, []);
  if (!day || isRefusal(day)) return null;

  const seconds = Math.ceil((Date.parse(day.nextReleaseAt) - now()) / 1000);
  if (seconds <= 0) return <span>Waiting for new puzzles</span>;
  // Only a clock that is wrong, and could not be set right, says more.
  if (seconds * 1000 > MAX_DAY_MS) return null;
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return (
    <span>
      New puzzles in <b role="timer">{parts.map((part) => `${Math.floor(part)}`.padStart(2, '0')).join(':')}</b>
    </span>
  );
}
