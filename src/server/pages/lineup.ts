import type { MiddlewareHandler } from 'hono';
import { DEFAULT_LINEUP, type Slot } from '../../games/slots.ts';
import { slotsOn } from '../../publishing/days/lineup.ts';
import { today } from '../../publishing/publisher.ts';
import type { RouteEnvironment, ServerContext } from '../context.ts';
import { waitAtMost } from '../http/wait-at-most.ts';

const MAX_WAIT_MS = 1_000;

declare module 'hono' {
  interface ContextVariableMap {
    /** Today's slots, for the links that every page has. */
    todaysSlots(): Promise<readonly Slot[]>;
  }
}

/** Guides and error pages must outlast the database, so while that is down they get the line-up that it last gave. */
export function offerLineup(context: ServerContext): MiddlewareHandler<RouteEnvironment> {
  let known = DEFAULT_LINEUP;
  const read = async (): Promise<readonly Slot[]> => slotsOn(context, today(context));
  const todaysSlots = async (): Promise<readonly Slot[]> => {
    known = (await waitAtMost(MAX_WAIT_MS, read())) ?? known;
    return known;
  };
  return (c, next) => {
    c.set('todaysSlots', todaysSlots);
    return next();
  };
}
