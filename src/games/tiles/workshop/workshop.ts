import { seededRandom } from '../../../core/random.ts';
import { catchRefusal, isRefusal, orThrow, type Refusal } from '../../../core/refusal.ts';
import type { Composed, Verified, Workshop } from '../../../game/workshop.ts';
import { Search } from '../../../search/search.ts';
import { topicOf } from '../../kit/topic.ts';
import type { TilesDraft, TilesPuzzle } from '../puzzle.ts';
import { mostTiles } from '../rules/board.ts';
import { checkEntry } from '../rules/check.ts';
import { tilesRules } from '../rules/rules.ts';
import { tilesRater } from './climb.ts';
import { composeBoard } from './compose.ts';
import { type DraftBoard, readDraft } from './draft.ts';
import { drawTargets, generateTiles, suitableTargets } from './generate.ts';
import { anySolution, findPangram, goalIdeas, recounted, unpaddedSolutions } from './goal.ts';
import { hintsToward } from './hints.ts';
import { type GoalIdea, inPlainestForm, oneOfEachIdea } from './ideas.ts';
import { LEVELS } from './levels.ts';
import { generateOnTopic } from './topical.ts';

const SUGGESTIONS = 12;
const TARGETS_TRIED = 600;

interface Suggestion {
  readonly target: number;
  readonly solutions: number;
}

function compose(draft: TilesDraft): Composed<TilesPuzzle> | Refusal {
  const board = readDraft(draft);
  return isRefusal(board) ? board : catchRefusal(() => composeBoard(board));
}

/** The given ideas of the goal, then one pangram. That is searched for only once they have all been taken. */
function* goalMoves(puzzle: TilesPuzzle, ideas: readonly GoalIdea[]): Generator<string> {
  for (const { text } of ideas) yield text;
  const pangram = puzzle.goal.pangram === false ? undefined : findPangram(puzzle);
  if (pangram) return yield inPlainestForm(puzzle, pangram).text;
  const padded = ideas.length === 0 && anySolution(puzzle);
  if (padded) yield padded;
}

/** Targets that meet the level's table or, where the tiles allow none, those with the most solutions short of too many. */
function suggest(board: DraftBoard): Suggestion[] {
  const spec = { ...LEVELS[board.level], maxTiles: Math.min(LEVELS[board.level].maxTiles, mostTiles(board)) };
  const targets = drawTargets(spec.targets, TARGETS_TRIED, seededRandom('suggestions'));
  return Search.open({ ...board, maxTiles: spec.maxTiles, targetCount: targets.length }, (search) => {
    const suitable: Suggestion[] = [];
    for (const {
      board: { target },
      solutions,
    } of suitableTargets(search, board, targets, spec)) {
      if (suitable.push({ target, solutions: solutions.length }) === SUGGESTIONS) break;
    }
    if (suitable.length > 0) return suitable;
    return targets
      .filter((target) => search.total(target, spec.maxTiles) <= spec.goalSize.to)
      .map((target) => ({ target, solutions: oneOfEachIdea(unpaddedSolutions(search, { ...board, target })).length }))
      .filter(({ solutions }) => solutions > 0)
      .sort((a, b) => b.solutions - a.solutions)
      .slice(0, SUGGESTIONS);
  });
}

export const tilesWorkshop: Workshop<TilesPuzzle> = {
  compose,
  /** An editor's board needs only a solution, so there is nothing stricter to check. */
  verify: (draft) => compose(draft) as Composed<Verified<TilesPuzzle>> | Refusal,
  solve: (puzzle) => catchRefusal(() => [...goalMoves(puzzle, goalIdeas(puzzle, puzzle.goal.maxTiles))]),
  renew: (puzzle) => catchRefusal(() => recounted(puzzle)),
  rater: tilesRater,

  generate(level, random, filters) {
    const topic = topicOf(filters);
    return topic ? generateOnTopic(level, random, topic) : generateTiles(level, random);
  },

  hints(puzzle, moves) {
    const state = moves.reduce((before, move) => tilesRules.play(before, move).state, tilesRules.start(puzzle));
    const easiestFirst = goalIdeas(puzzle, puzzle.goal.maxTiles).sort((a, b) => a.effort - b.effort);
    for (const solution of goalMoves(puzzle, easiestFirst)) {
      if (tilesRules.isMissing?.(state, solution))
        return { solution, ...hintsToward(orThrow(checkEntry(puzzle, solution))) };
    }
    return undefined;
  },

  suggestTargets(draft) {
    const board = readDraft({ ...draft, level: draft.level || 'easy', target: '0' });
    const suggestions = isRefusal(board) ? board : catchRefusal(() => suggest(board));
    if (isRefusal(suggestions)) return suggestions;
    return suggestions
      .sort((a, b) => a.target - b.target)
      .map(({ target, solutions }) => ({ target: `${target}`, solutions }));
  },
};
