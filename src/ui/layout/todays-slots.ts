import { createContext } from 'preact';
import { DEFAULT_LINEUP } from '../../games/slots.ts';

/** Today's line-up, for whatever a page says of the daily puzzles. */
export const TodaysSlots = createContext(DEFAULT_LINEUP);
