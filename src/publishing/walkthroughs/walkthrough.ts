import type { BareId } from '../../core/message.ts';
import { orThrow } from '../../core/refusal.ts';
import type { Approach } from '../../game/walkthroughs.ts';
import type { Puzzle } from '../../games/registry.ts';
import { type AnyWalkthroughs, loadWalkthroughs } from '../../games/walkthroughs.ts';
import type { WalkthroughsTable } from '../../store/tables.ts';
import { versionOf } from '../editor/version.ts';
import { readPuzzle } from '../stored.ts';

/** What an editor can change. */
export interface WalkthroughText {
  readonly title: string;
  /** Markdown. */
  readonly body: string;
  /** One a line, as a filling or written out. */
  readonly solutions: string;
  readonly aiAssisted: boolean;
}

export type Preparation = 'engine' | 'ai' | 'editor';

export interface Walkthrough extends WalkthroughText {
  readonly slug: string;
  /** Changes with the text and the status. */
  readonly version: string;
  readonly puzzle: Puzzle;
  /** What its game brings to a walkthrough. */
  readonly ability: AnyWalkthroughs;
  readonly approach: Approach;
  /** The explainer's draft of the body. */
  readonly engineBody: string;
  readonly isStarter: boolean;
  readonly status: WalkthroughsTable['status'];
  /** Why it was withdrawn. `editorsWalkthroughs` works that out. */
  readonly problem: string | null;
  readonly publishedAt: string | null;
  readonly updatedAt: string;
}

export const PREPARATION_LABELS: Record<Preparation, BareId> = {
  engine: 'walkthrough.byEngine',
  ai: 'walkthrough.withAi',
  editor: 'walkthrough.byEditor',
};

/** Worked out from the text, not chosen, so the engine's words are never called an editor's, nor the reverse. */
export function preparationOf({ body, engineBody, aiAssisted }: Walkthrough): Preparation {
  if (aiAssisted) return 'ai';
  return body === engineBody ? 'engine' : 'editor';
}

export function linesOf(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trim() || []);
}

export async function walkthroughOf(row: WalkthroughsTable): Promise<Walkthrough> {
  const { slug, title, body, solutions, status, problem } = row;
  const puzzle = readPuzzle(row.puzzle);
  const ability = orThrow(await loadWalkthroughs(puzzle.game));
  const approach = ability.approaches.find(({ id }) => id === row.approach);
  if (!approach) throw new RangeError(`The walkthrough ${slug} has an unknown approach, ${row.approach}`);
  return {
    slug,
    version: versionOf(title, body, solutions, row.ai_assisted, status),
    puzzle,
    ability,
    approach,
    title,
    body,
    solutions,
    aiAssisted: row.ai_assisted === 1,
    engineBody: row.engine_body,
    isStarter: row.is_starter === 1,
    status,
    problem,
    publishedAt: row.published_at,
    updatedAt: row.updated_at,
  };
}
