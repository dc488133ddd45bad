import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isRefusal } from '../../core/refusal.ts';
import { say } from '../../language/say.ts';
import { MAX_DAY_MS } from '../../player/clock.ts';
import { Say } from '../../ui/kit/say.tsx';
import { useApp } from '../app/context.ts';
import { useObserved } from './hooks.ts';

/** The time to the next release. The server names the instant, so no change of clocks can upset it. */
export function Countdown(): VNode | null {
  const { days } = useApp();
  const day = useObserved(days.latest);
  const [, redraw] = useState<object>();
  useEffect(() => {
    const timer = setInterval(() => redraw({}), 1000);
    return () => clearInterval(timer);
  }, []);
  if (!day || isRefusal(day)) return null;

  const seconds = Math.ceil((Date.parse(day.nextReleaseAt) - days.now()) / 1000);
  if (seconds <= 0) return <span>{say('host.awaitingRelease')}</span>;
  // Only a clock that is wrong, and could not be set right, says more.
  if (seconds * 1000 > MAX_DAY_MS) return null;
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  const time = <b role="timer">{parts.map((part) => `${Math.floor(part)}`.padStart(2, '0')).join(':')}</b>;
  return (
    <span>
      <Say id="host.countdown" values={{ time }} />
    </span>
  );
}
