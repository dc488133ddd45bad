/** Runs some work when its turn comes. Urgent work goes ahead of what is waiting. */
type InTurn = <Result>(work: () => Promise<Result>, isUrgent?: boolean) => Promise<Result>;

/** Lets no more work run at once than there are workers. */
export function waitingLine(workers: number): InTurn {
  const waiting: (() => void)[] = [];
  let idle = workers;
  return async (work, isUrgent) => {
    if (idle > 0) idle--;
    else await new Promise<void>((start) => (isUrgent ? waiting.unshift(start) : waiting.push(start)));
    try {
      return await work();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else idle++;
    }
  };
}
