import { listed, message } from '../core/message.ts';
import { orThrow, RefusalError, refuse } from '../core/refusal.ts';
import type { Draft } from '../game/fields.ts';
import { PUZZLE_FIELDS } from '../games/kit/options.ts';
import { gameNamed, RULES } from '../games/parts.ts';
import type { AnyGame, AnyRules, Puzzle } from '../games/registry.ts';
import { runJobHere } from '../jobs/table.ts';

/** A program plays the same few puzzles again at every move, and checking one means solving it. */
const MAX_REMEMBERED = 32;
const remembered = new Map<string, Puzzle>();

export interface Checked {
  readonly puzzle: Puzzle;
  readonly rules: AnyRules;
}

/** A caller's puzzle is trusted as little as a link: it is read as a draft, and made again from that. */
export async function checkPuzzle(given: Puzzle): Promise<Checked> {
  if (typeof given?.game !== 'string') throw new RefusalError(refuse('puzzle', message('library.puzzleNeeded')));
  const game = orThrow(gameNamed(given.game));
  const rules = await RULES.load(game.id);
  const draft = draftIn(given, game, rules);
  const puzzle = await composed(draft);

  const known = [...new Set([...Object.keys(puzzle), ...game.fields.map(({ name }) => name)])];
  for (const [field, value] of Object.entries(given)) {
    if (PUZZLE_FIELDS.includes(field) || value == null) continue;
    if (!known.includes(field)) {
      throw new RefusalError(refuse('option', message('library.unknownField', { field, fields: listed(known) })));
    }
    // Counts and goals are simply worked out again, but to pass over a setting would be to play another puzzle.
    const isSetting = !(field in draft) && (typeof value === 'string' || Array.isArray(value));
    if (isSetting && `${value}` !== `${puzzle[field as keyof Puzzle]}`) {
      throw new RefusalError(refuse('puzzle', message('library.contradiction', { field })));
    }
  }
  return { puzzle, rules };
}

/** Throws a refusal if the JSON is not a puzzle of that game. */
export function draftIn(given: Puzzle, { id, name }: AnyGame, rules: AnyRules): Draft {
  const malformed = (): RefusalError =>
    new RefusalError(refuse('puzzle', message('library.malformed', { game: name })));
  let draft: Draft;
  try {
    draft = rules.draftOf({ ...given, game: id } as Puzzle);
  } catch {
    throw malformed();
  }
  // A field that is missing comes out of a template as this word.
  const isTyped = (value: unknown): boolean => typeof value === 'string' && value !== 'undefined';
  if (!Object.values(draft).every((value) => value === undefined || isTyped(value))) throw malformed();
  return draft;
}

async function composed(draft: Draft): Promise<Puzzle> {
  const key = JSON.stringify(draft);
  const puzzle = remembered.get(key) ?? orThrow(await runJobHere('compose', draft)).puzzle;
  if (remembered.size >= MAX_REMEMBERED && !remembered.has(key)) remembered.clear();
  remembered.set(key, puzzle);
  return puzzle;
}
