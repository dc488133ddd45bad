import type { VNode } from 'preact';
import { orThrow } from '../../../core/refusal.ts';
import { notated } from '../../../language/notation.ts';
import { type ReachPuzzle, roundOf } from '../puzzle.ts';
import { read } from '../rules/check.ts';
import { printLine, stepsOf } from '../rules/steps.ts';

/** A move, a step to a line. */
export function linesOf(puzzle: ReachPuzzle, move: string): string[] {
  return stepsOf(orThrow(read(roundOf(puzzle), move)).expression).map(printLine);
}

export function Working({ lines }: { readonly lines: readonly string[] }): VNode {
  return (
    <ol class="reach-lines notranslate" translate={false}>
      {lines.map((line, index) => (
        <li key={index}>{notated(line)}</li>
      ))}
    </ol>
  );
}
