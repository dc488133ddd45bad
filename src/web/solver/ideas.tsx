import type { VNode } from 'preact';
import type { PageOfIdeas } from '../../games/solver.ts';
import { notated } from '../../language/notation.ts';
import { say } from '../../language/say.ts';
import { evaluate, exactArithmetic, type Step } from '../../math/evaluate.ts';
import { constant, type Expression, leavesOf, operation } from '../../math/expression.ts';
import { OPERATORS } from '../../math/operators.ts';
import { print } from '../../math/print.ts';
import { absolute, isInteger, type Rational } from '../../math/rational.ts';
import { typeset } from '../../math/typeset.ts';
import { make, mathLine } from '../../ui/math/mathematics.tsx';

export function written(value: number): string {
  return print(constant(value));
}

export function summaryOf({ target, value, total, maxTiles }: PageOfIdeas): string {
  if (value === undefined) return say('solver.none', { target: written(target) });
  const values = { target: written(target), total };
  const summary =
    value === target
      ? say('solver.found', values)
      : say('solver.nearest', { ...values, value: written(value), distance: Math.abs(value - target) });
  return maxTiles ? `${summary} ${say('solver.onlyShort', { most: maxTiles })}` : summary;
}

function drawValue(value: Rational, isBracketedIfNegative = false): VNode {
  const { numerator, denominator } = absolute(value);
  const size = isInteger(value) ? constant(numerator) : operation('divide', constant(numerator), constant(denominator));
  if (value.numerator >= 0n) return typeset(size, make);
  const negative = typeset(operation('negate', size), make);
  return isBracketedIfNegative ? make('mrow', null, make('mo', null, '('), negative, make('mo', null, ')')) : negative;
}

function Working({ idea }: { readonly idea: Expression }): VNode {
  const steps: Step<Rational>[] = [];
  evaluate(idea, exactArithmetic, steps);
  return (
    <ol class="solver-working" dir="ltr">
      {steps.map(({ operation: { operator }, operands: [left, right], result }, place) => (
        <li key={place}>
          {mathLine(
            [
              drawValue(left),
              make('mo', null, OPERATORS[operator].symbol),
              drawValue(right, true),
              make('mo', null, '='),
              drawValue(result as Rational),
            ],
            true,
          )}
        </li>
      ))}
    </ol>
  );
}

interface IdeasProps {
  readonly found: PageOfIdeas;
  /** By one page, either way. */
  readonly onTurn: (pages: number) => void;
}

export function Ideas({ found: { ideas, skipped, total }, onTurn }: IdeasProps): VNode {
  const last = skipped + ideas.length;
  const turner = (pages: number, label: string, isPossible: boolean): VNode => (
    <button type="button" class="button small" aria-disabled={!isPossible} onClick={() => isPossible && onTurn(pages)}>
      {label}
    </button>
  );
  return (
    <>
      <h2 id="solver-ideas">{say('solver.ideas')}</h2>
      <ol class="solver-ideas" aria-labelledby="solver-ideas">
        {ideas.map((idea, place) => (
          <li key={print(idea)}>
            <details open={place === 0}>
              <summary>
                <span class="solver-idea notranslate" translate={false} dir="ltr">
                  {notated(print(idea))}
                </span>
                <small>{say('solver.tileCount', { count: leavesOf(idea).length })}</small>
              </summary>
              <Working idea={idea} />
            </details>
          </li>
        ))}
      </ol>
      {total > ideas.length && (
        <div class="solver-turner">
          {turner(-1, say('solver.easier'), skipped > 0)}
          <span aria-live="polite">{say('solver.position', { first: skipped + 1, last, total })}</span>
          {turner(1, say('solver.harder'), last < total)}
        </div>
      )}
    </>
  );
}
