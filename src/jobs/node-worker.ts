import { constants, setPriority } from 'node:os';
import { workerData } from 'piscina';
import { type JobInput, type JobName, runJobHere } from './table.ts';

// On Linux a priority belongs to one thread. Elsewhere this would slow the whole server.
if (workerData.background && process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);

export default function work({ name, input }: { name: JobName; input: JobInput<JobName> }): Promise<unknown> {
  return runJobHere(name, input);
}
