import { message } from '../core/message.ts';
import { orThrow, RefusalError, refuse, type Span } from '../core/refusal.ts';
import { parsePuzzleId } from '../formats/puzzle-id.ts';
import type { Settings, Status } from '../game/rules.ts';
import { withOptions } from '../games/kit/options.ts';
import type { Puzzle } from '../games/registry.ts';
import { runJobHere } from '../jobs/table.ts';
import { type InWords, inWords } from '../language/in-words.ts';
import { worded } from '../language/say.ts';
import { shareText } from '../player/share.ts';
import { addressOf } from './link.ts';
import { type Checked, checkPuzzle } from './puzzle.ts';

const MAX_MOVES = 2000;

export interface PlayOptions {
  /** The game's switches, such as `{ hardMode: true }`. */
  readonly settings?: Settings;
  /** For the share text: how many hints the player has had. */
  readonly hints?: number;
  /** For the share text's title. `Reckon` unless given. */
  readonly siteName?: string;
  /** With it, the share text ends with a link to the puzzle. */
  readonly siteUrl?: string | URL;
}

export interface MoveVerdict {
  /** `accepted`, `duplicate`, or the game's own code for what is wrong. */
  readonly verdict: string;
  readonly message: string;
  /** The place in the move that the message is about. */
  readonly span?: Span;
}

export interface PlayedPuzzle {
  /** One for each move. */
  readonly verdicts: MoveVerdict[];
  readonly status: InWords<Status>;
  /** The result, with no spoiler. */
  readonly share: string;
}

export interface PuzzleHints {
  /** Gentlest first. */
  readonly lines: readonly string[];
  /** The move that they lead to. */
  readonly solution: string;
}

function checkMoves(moves: readonly string[]): void {
  if (!Array.isArray(moves) || !Array.from(moves).every((move) => typeof move === 'string')) {
    throw new RefusalError(refuse('moves', message('library.movesNeeded')));
  }
  if (moves.length > MAX_MOVES) {
    throw new RefusalError(refuse('limit', message('library.tooManyMoves', { most: MAX_MOVES })));
  }
}

function checkSettings(settings: Settings, { rules: { switches = [] } }: Checked): void {
  if (typeof settings !== 'object' || settings === null) {
    throw new RefusalError(refuse('option', message('library.notObject', { option: 'settings' })));
  }
  for (const [option, value] of Object.entries(settings)) {
    if (!switches.some(({ name }) => name === option)) {
      throw new RefusalError(refuse('option', message('library.unknownSetting', { option })));
    }
    if (typeof value !== 'boolean') throw new RefusalError(refuse('option', message('library.notBoolean', { option })));
  }
}

/** Nothing is stored, so the rules are asked directly: a game's events would all be read again at every move. */
function playOut(checked: Checked, moves: readonly string[], settings: Settings) {
  checkMoves(moves);
  checkSettings(settings, checked);
  const { rules, puzzle } = checked;
  let state = rules.start(puzzle, settings);
  const kept: string[] = [];
  const verdicts = moves.map((move): MoveVerdict => {
    const objection = rules.objection?.(state, move);
    const turn = objection ? { state, verdict: objection, move: undefined } : rules.play(state, move);
    if (turn.move !== undefined) {
      state = turn.state;
      kept.push(turn.move);
    }
    const { verdict, message, span } = turn.verdict;
    return { verdict, message: worded(message), ...(span && { span }) };
  });
  return { state, status: rules.status(state), kept, verdicts };
}

async function play(options: PlayOptions, given: Puzzle, moves: readonly string[]): Promise<PlayedPuzzle> {
  const { settings = {}, hints = 0, siteName = 'Reckon', siteUrl } = options;
  if (!Number.isInteger(hints) || hints < 0) {
    throw new RefusalError(refuse('option', message('library.notCount', { option: 'hints', least: 0 })));
  }
  const checked = await checkPuzzle(given);
  const { state, status, verdicts } = playOut(checked, moves, settings);
  const date = 'id' in given ? parsePuzzleId(`${given.id}`)?.date : undefined;
  const link = siteUrl === undefined ? undefined : addressOf(checked, siteUrl, date);
  const share = shareText(
    { ...checked, attempt: { state }, outcome: { hints } },
    { siteName: `${siteName}`, date, link },
  );
  return { verdicts, status: inWords(status), share: worded(share) };
}

export const playPuzzle = withOptions(play, { settings: true, hints: true, siteName: true, siteUrl: true });

async function hint(
  { settings = {} }: Pick<PlayOptions, 'settings'>,
  given: Puzzle,
  moves: readonly string[],
): Promise<PuzzleHints | undefined> {
  const checked = await checkPuzzle(given);
  const { status, kept } = playOut(checked, moves, settings);
  if (status.finished) return undefined;
  const hints = orThrow(await runJobHere('hints', { puzzle: checked.puzzle, moves: kept }));
  return hints && { lines: hints.lines.map(worded), solution: hints.solution };
}

export const hintsFor = withOptions(hint, { settings: true });

export async function solvePuzzle(given: Puzzle): Promise<string[]> {
  return orThrow(await runJobHere('solve', (await checkPuzzle(given)).puzzle));
}
