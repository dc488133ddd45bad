import type { VNode } from 'preact';
import type { Text } from '../../../core/message.ts';
import { worded } from '../../../language/say.ts';
import type { ExplanationStep, ExplanationTable } from '../explain/explanation.ts';
import { withRaisedPowers } from '../rules/labels.ts';

const written = (text: Text): string => withRaisedPowers(worded(text));

/** Why a Blanks puzzle has no other solutions, in numbered steps. Its styles are in argument.css. */
export function Argument({ steps }: { readonly steps: readonly ExplanationStep[] }): VNode {
  return (
    <ol class="argument">
      {steps.map(({ text, table }, index) => (
        <li key={index}>
          <p>{written(text)}</p>
          {table && <Cases {...table} />}
        </li>
      ))}
    </ol>
  );
}

function Cases({ columns, rows }: ExplanationTable): VNode {
  return (
    <table>
      <thead>
        <tr>
          {columns.map((column, index) => (
            <th key={index} scope="col">
              {written(column)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, index) => (
              <td key={index}>{written(cell)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
