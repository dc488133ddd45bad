import type { VNode } from 'preact';
import type { Text } from '../../../core/message.ts';
import { message } from '../../../core/message.ts';
import type { Lesson } from '../../../game/tutor.ts';
import { say } from '../../../language/say.ts';
import { Solution, SolutionList } from '../../../ui/puzzle/solution-list.tsx';
import type { TilesPuzzle } from '../puzzle.ts';
import { rankOf } from '../rules/rank.ts';

export function summaryOf(puzzle: TilesPuzzle): Text {
  const { goalSize, pangramLeft, par } = rankOf(puzzle, []);
  const goal = { solutions: goalSize - Number(pangramLeft), tiles: puzzle.goal.maxTiles, par };
  return message(pangramLeft ? 'tiles.daily.goalWithPangram' : 'tiles.daily.goal', goal);
}

export function Solutions({ lesson: { puzzle, solutions, bonus } }: { readonly lesson: Lesson<TilesPuzzle> }): VNode {
  return (
    <details>
      <summary>{say('daily.solutions')}</summary>
      <SolutionList puzzle={puzzle} moves={solutions} />
      {bonus && (
        <>
          <h4 class="eyebrow">{say('tiles.daily.pangram')}</h4>
          <p class="daily-answer">
            <Solution puzzle={puzzle} move={bonus} />
          </p>
        </>
      )}
    </details>
  );
}
