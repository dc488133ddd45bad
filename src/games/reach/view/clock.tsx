import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { say } from '../../../language/say.ts';
import { useApp } from '../../../web/app/context.ts';
import type { ReachProps } from './view.tsx';

export const CLOCK_SECONDS = 30;
const HURRY_SECONDS = 10;
const TICK_MS = 200;

export interface Clock {
  readonly isOn: boolean;
  /** Nothing until it is started. */
  readonly secondsLeft?: number;
  start(): void;
  toggle(): void;
}

/**
 * Practice's clock. What is kept is its deadline, so it runs on through a reload or in a hidden tab, and is the same in
 * a second one. It starts only at a press, so that no time is lost on a page that nobody is looking at.
 */
export function useClock(props: ReachProps, isOpen: boolean, onTimeUp: () => void): Clock {
  const { puzzle, practice, settings, setSetting } = props;
  const { preferences, days } = useApp();
  const preference = `clock:reach/${puzzle.level}`;
  const isOn = practice !== undefined && settings.clock === true;

  function read(): number | undefined {
    const [id, deadline] = (preferences.read(preference) ?? '').split(' ');
    if (!isOn || id !== practice?.id) return undefined;
    return Math.min(Math.max(Math.ceil((Number(deadline) - days.now()) / 1000), 0), CLOCK_SECONDS);
  }

  const [secondsLeft, setSecondsLeft] = useState(read);
  const timeUp = useRef(onTimeUp);
  timeUp.current = onTimeUp;

  useEffect(() => {
    if (!isOn || !isOpen) return;
    const ticking = setInterval(() => setSecondsLeft(read()), TICK_MS);
    return () => clearInterval(ticking);
  }, [isOn, isOpen]);

  useEffect(() => {
    if (secondsLeft === 0 && isOpen) timeUp.current();
  }, [secondsLeft]);

  return {
    isOn,
    secondsLeft,
    start() {
      if (read() === undefined) preferences.write(preference, `${practice?.id} ${days.now() + CLOCK_SECONDS * 1000}`);
      setSecondsLeft(read());
    },
    toggle() {
      preferences.write(preference, '');
      if (isOpen) setSecondsLeft(undefined);
      setSetting?.('clock', !isOn);
    },
  };
}

export function ClockFace({ seconds = CLOCK_SECONDS }: { readonly seconds?: number }): VNode {
  return (
    <p class="reach-clock" style={{ '--left': seconds / CLOCK_SECONDS }}>
      <span role="timer" aria-label={say('reach.clock.left', { seconds })}>
        {seconds}
      </span>
      <span class="visually-hidden" aria-live="polite">
        {seconds <= HURRY_SECONDS && seconds > 0 && say('reach.clock.left', { seconds: HURRY_SECONDS })}
      </span>
    </p>
  );
}
