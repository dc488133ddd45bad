import type { VNode } from 'preact';
import { MAX_GUESSES } from '../../games/guess/rules/rules.ts';
import type { GameId } from '../../games/registry.ts';
import { TIERS } from '../../games/tiles/rules/standing.ts';
import { grouped } from '../../language/numbers.ts';
import type { Outcome } from '../../player/outcome.ts';
import { countAt, totalOf } from '../../player/statistics.ts';

type Row = readonly [label: string, count: number];

interface Chart {
  readonly title: string;
  readonly rows: readonly Row[];
}

interface GameCharts {
  /** Beside the numbers played and completed. */
  readonly figures: readonly Row[];
  readonly chart: Chart;
}

/** What each game makes of the tallies of its played puzzles. */
export const CHARTS: Record<GameId, (played: readonly Outcome[]) => GameCharts> = {
  tiles: (played) => ({
    figures: [['Pangrams', totalOf(played, 'pangrams')]],
    chart: {
      title: 'Tiers reached',
      rows: TIERS.map(({ name }, index): Row => [name, countAt(played, 'tier', index + 1)]).reverse(),
    },
  }),
  guess(played) {
    const won = played.filter(({ completed }) => completed);
    const wins = Array.from({ length: MAX_GUESSES }, (_, row): Row => [`${row + 1}`, countAt(won, 'guesses', row + 1)]);
    const lost = played.filter(({ completed, finished, gaveUp }) => !completed && (finished || gaveUp));
    return {
      figures: [['Win %', won.length && Math.round((100 * won.length) / (won.length + lost.length))]],
      chart: { title: 'Guesses to win', rows: [...wins, ['Lost', lost.length]] },
    };
  },
  blanks(played) {
    const count = (fits: (outcome: Outcome) => boolean): number => played.filter(fits).length;
    return {
      figures: [['No hints', count(({ completed, hints }) => completed && hints === 0)]],
      chart: {
        title: 'Solutions found',
        rows: [
          ['All', count(({ completed }) => completed)],
          ['Half or more', count(({ completed, progress }) => !completed && progress >= 0.5)],
          ['Fewer', count(({ completed, progress }) => !completed && progress < 0.5)],
        ],
      },
    };
  },
};

export function Figures({ rows }: { readonly rows: readonly Row[] }): VNode {
  return (
    <dl class="stats-figures">
      {rows.map(([label, count]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{grouped(count)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A table with a bar behind each number, so that the chart is its own text equivalent. */
export function BarChart({ title, rows }: Chart): VNode {
  const most = Math.max(1, ...rows.map(([, count]) => count));
  return (
    <table class="stats-bars">
      <caption>{title}</caption>
      <tbody>
        {rows.map(([label, count]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td style={{ '--share': count / most }}>{grouped(count)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
