import type { VNode } from 'preact';
import type { PlayedPuzzle } from '../../community/audience/figures.ts';
import { groupBy, sum } from '../../core/lists.ts';
import { percentOf } from '../../formats/audience.ts';
import { dateOfPuzzle } from '../../formats/puzzle-id.ts';
import { longDate } from '../../language/dates.ts';
import { counted } from '../../language/english.ts';
import { slotName } from '../../language/names.ts';
import { grouped } from '../../language/numbers.ts';

const [WIDTH, HEIGHT] = [400, 220];
const [LEFT, RIGHT, TOP, BOTTOM] = [48, 388, 12, 190];
const MAX_DIFFICULTY = 10;

/** Each takes a fraction of its axis. */
const across = (share: number): number => Math.round(10 * (LEFT + share * (RIGHT - LEFT))) / 10;
const up = (share: number): number => Math.round(10 * (BOTTOM - share * (BOTTOM - TOP))) / 10;

export function shortDate(date: string): string {
  return longDate(date, { month: 'short', day: 'numeric' });
}

interface ChartProps {
  readonly title: string;
  readonly note: string;
  /** Labels, evenly spaced from the start of each axis to its end. */
  readonly xs: readonly string[];
  readonly ys: readonly string[];
  readonly children: VNode[];
}

function Chart({ title, note, xs, ys, children }: ChartProps): VNode {
  return (
    <figure class="card stack desk-chart">
      <h2>{title}</h2>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${title}. The table below has the figures.`}>
        {ys.map((label, place) => (
          <g key={place} transform={`translate(0 ${up(place / (ys.length - 1))})`}>
            <line x1={LEFT} x2={RIGHT} />
            <text x={LEFT - 6} y={4} text-anchor="end">
              {label}
            </text>
          </g>
        ))}
        {xs.map((label, place) => (
          <text
            key={place}
            x={across(place / (xs.length - 1))}
            y={HEIGHT - 10}
            text-anchor={place === 0 ? 'start' : place === xs.length - 1 ? 'end' : 'middle'}
          >
            {label}
          </text>
        ))}
        {children}
      </svg>
      <figcaption class="muted">{note}</figcaption>
    </figure>
  );
}

export function DailyChart({ played, dates }: { played: readonly PlayedPuzzle[]; dates: readonly string[] }): VNode {
  const byDate = groupBy(played, ({ puzzle }) => dateOfPuzzle(puzzle.id));
  const total = (date: string, figure: 'starts' | 'completions'): number =>
    sum((byDate.get(date) ?? []).map((totals) => totals[figure]));
  const most = 2 * Math.ceil(Math.max(1, ...dates.map((date) => total(date, 'starts'))) / 2);
  const bar = (date: string, place: number, figure: 'starts' | 'completions'): VNode => {
    const y = up(Math.min(1, total(date, figure) / most));
    const width = (0.8 * (RIGHT - LEFT)) / dates.length;
    return (
      <rect key={date + figure} class={figure} x={across(place / dates.length)} y={y} width={width} height={BOTTOM - y}>
        <title>{`${shortDate(date)}: ${counted(total(date, 'starts'), 'start')}, ${grouped(total(date, 'completions'))} completed`}</title>
      </rect>
    );
  };
  return (
    <Chart
      title="Starts and completions"
      note="Each bar is a day’s starts. Its solid part was completed."
      xs={[dates[0], dates[dates.length - 1]].map(shortDate)}
      ys={[0, most / 2, most].map(grouped)}
    >
      {dates.flatMap((date, place) => [bar(date, place, 'starts'), bar(date, place, 'completions')])}
    </Chart>
  );
}

export function DifficultyChart({ played }: { readonly played: readonly PlayedPuzzle[] }): VNode {
  const dots = played.flatMap(({ puzzle, starts, completions }) => {
    if (puzzle.difficulty === undefined || starts === 0) return [];
    const percent = percentOf(completions, starts);
    const [cx, cy] = [across(puzzle.difficulty / MAX_DIFFICULTY), up(percent / 100)];
    return (
      <circle key={puzzle.id} data-game={puzzle.game} cx={cx} cy={cy} r={Math.min(6, 1.5 + Math.log10(starts) * 1.5)}>
        <title>{`${slotName(puzzle)}, ${shortDate(dateOfPuzzle(puzzle.id))}: ${percent}% of ${grouped(starts)}`}</title>
      </circle>
    );
  });
  return (
    <Chart
      title="Completed, by predicted difficulty"
      note="Each dot is a rated puzzle, larger where more played. A good prediction falls to the right."
      xs={['0', '2', '4', '6', '8', '10']}
      ys={['0%', '50%', '100%']}
    >
      {dots}
    </Chart>
  );
}
