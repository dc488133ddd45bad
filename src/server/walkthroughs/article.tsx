import type { ComponentChildren, VNode } from 'preact';
import { isRefusal } from '../../core/refusal.ts';
import { RULES } from '../../games/parts.ts';
import { say } from '../../language/say.ts';
import { renderMarkdown } from '../../publishing/walkthroughs/markdown.ts';
import {
  linesOf,
  PREPARATION_LABELS,
  preparationOf,
  type Walkthrough,
} from '../../publishing/walkthroughs/walkthrough.ts';
import { PuzzleFigure } from '../../ui/puzzle/puzzle-figure.tsx';
import { SolutionList } from '../../ui/puzzle/solution-list.tsx';

interface ArticleProps {
  readonly walkthrough: Walkthrough;
  /** The title's element: `h1` where the article is the page. */
  readonly heading: 'h1' | 'h2';
  /** Goes between the puzzle and its argument. */
  readonly children?: ComponentChildren;
}

/** A walkthrough as readers see it, on the site and in the desk's preview. */
export function WalkthroughArticle({ walkthrough, heading: Title, children }: ArticleProps): VNode {
  const { title, puzzle, approach, body, solutions } = walkthrough;
  // A draft may have a line that is not a filling. Its preview says so.
  const moves = linesOf(solutions).filter((line) => !isRefusal(RULES.of(puzzle.game).equationOf(puzzle, line)));
  return (
    <article class="stack walkthrough" data-game={puzzle.game}>
      <p class="eyebrow">{say('walkthrough.eyebrow', { approach: approach.name })}</p>
      <Title dir="auto">{title}</Title>
      <p class="muted">{say(PREPARATION_LABELS[preparationOf(walkthrough)])}.</p>
      <div class="card stack walkthrough-puzzle">
        <PuzzleFigure puzzle={puzzle} />
        {children}
      </div>
      <div
        class="prose"
        dir="auto"
        data-as-written
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide table or sum.
        tabIndex={0}
        dangerouslySetInnerHTML={{ __html: renderMarkdown(body) }}
      />
      <h2>{say('walkthrough.everySolution')}</h2>
      <SolutionList puzzle={puzzle} moves={moves} />
    </article>
  );
}
