import type { Approach } from '../../games/blanks/explain/explanation.ts';
import type { BlanksPuzzle } from '../../games/blanks/puzzle.ts';
import { blanksRules } from '../../games/blanks/rules/rules.ts';
import { worded } from '../../language/say.ts';
import type { WalkthroughsTable } from '../../store/tables.ts';
import { versionOf } from '../editor/version.ts';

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
  readonly puzzle: BlanksPuzzle;
  readonly approach: Approach;
  readonly summary: string;
  /** The explainer's draft of the body. */
  readonly engineBody: string;
  readonly isStarter: boolean;
  readonly status: WalkthroughsTable['status'];
  /** Why it was withdrawn. */
  readonly problem: string | null;
  readonly publishedAt: string | null;
  readonly updatedAt: string;
}

export const APPROACH_NAMES: Record<Approach, string> = {
  'factor-bound': 'Bounding factors',
  'remainder-range': 'Ranging over remainders',
  'root-identity': 'Applying a root identity',
  cases: 'Going through cases',
};

export const PREPARATION_LABELS: Record<Preparation, string> = {
  engine: 'Prepared by the engine',
  ai: 'Prepared with AI assistance, from the engine’s draft',
  editor: 'Prepared by an editor, from the engine’s draft',
};

/** Worked out from the text, not chosen, so the engine's words are never called an editor's, nor the reverse. */
export function preparationOf({ body, engineBody, aiAssisted }: Walkthrough): Preparation {
  if (aiAssisted) return 'ai';
  return body === engineBody ? 'engine' : 'editor';
}

export function linesOf(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trim() || []);
}

export function walkthroughOf(row: WalkthroughsTable): Walkthrough {
  const { slug, title, body, solutions, status, problem } = row;
  const puzzle: BlanksPuzzle = JSON.parse(row.puzzle);
  const approach = row.approach as Approach;
  return {
    slug,
    version: versionOf(title, body, solutions, row.ai_assisted, status),
    puzzle,
    approach,
    title,
    summary: `${APPROACH_NAMES[approach]} to find every solution of ${worded(blanksRules.describe(puzzle))}.`,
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
