import type { VNode } from 'preact';
import type { Chart, Count } from '../../game/card.ts';
import { grouped } from '../../language/numbers.ts';
import { worded } from '../../language/say.ts';

export function Figures({ rows }: { readonly rows: readonly Count[] }): VNode {
  return (
    <dl class="stats-figures">
      {rows.map(([label, count]) => (
        <div key={worded(label)}>
          <dt>{worded(label)}</dt>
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
      <caption>{worded(title)}</caption>
      <tbody>
        {rows.map(([label, count]) => (
          <tr key={worded(label)}>
            <th scope="row">{worded(label)}</th>
            <td style={{ '--share': count / most }}>{grouped(count)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
