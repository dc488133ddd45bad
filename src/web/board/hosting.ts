import { type ComponentChildren, createContext } from 'preact';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';
import type { Submission } from '../../player/report.ts';

interface Hosting {
  /** Hints and the result. It is drawn just before the keys, and may take their place. */
  readonly tools?: ComponentChildren;
  /** The player has touched the game itself. */
  readonly onTouch?: () => void;
  /** What was last submitted on this page. */
  readonly last?: Submission;
}

/** What the host adds to every game's board. */
export const HostingContext = createContext<Hosting>({});

/** The value, but in the frame that shows a move's verdict, the one from before the move. */
export function useAfterVerdict<Value>(value: Value): Value {
  const { last } = useContext(HostingContext);
  const [painted, setPainted] = useState(last);
  const shown = useRef(value);
  useEffect(() => setPainted(last), [last]);
  if (painted === last) shown.current = value;
  return shown.current;
}

/** For what a move changes around the board: it is drawn a frame later, so that the verdict need not wait for it. */
export function AfterVerdict({ children }: { readonly children: ComponentChildren }): ComponentChildren {
  // Preact passes over elements that it has drawn before.
  return useAfterVerdict(children);
}
