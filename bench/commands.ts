import { DEFAULT_LINEUP, slotId } from '../src/games/slots.ts';
import { duration, RECKON, type Row, timeProcess, times } from './measure.ts';

function startUp(): Row {
  const bare = timeProcess(process.execPath, ['-e', 0], 31);
  const check = timeProcess(
    process.execPath,
    [RECKON, ...'tiles check --tiles 2,3,5,7,8,9,12 --target 24 3*8'.split(' ')],
    31,
  );
  return {
    job: 'Start-up of `reckon tiles check`',
    result: duration(check),
    beside: `\`node -e 0\` ${duration(bare)}: ${times(check / bare)} its time`,
  };
}

function year(): Row {
  const slots = DEFAULT_LINEUP.map((slot) => {
    const args = [RECKON, 'generate', slot.game, '--level', slot.level, '--count', 365, '--seed', 'benchmark'];
    return { name: slotId(slot), time: timeProcess(process.execPath, args, 1) };
  });
  return {
    job: 'A year of a new site’s line-up, generated and verified by `reckon generate`',
    result: duration(slots.reduce((total, { time }) => total + time, 0)),
    beside: slots.map(({ name, time }) => `${name} ${duration(time)}`).join(', '),
  };
}

export async function run(): Promise<Row[]> {
  return [startUp(), year()];
}
