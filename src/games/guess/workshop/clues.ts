import { type Random, seededRandom } from '../../../core/random.ts';
import type { Topic } from '../../../game/workshop.ts';
import { keepsTo } from '../../kit/skills.ts';
import type { GuessPuzzle } from '../puzzle.ts';
import { type Cells, DIGITS, identityIn, SIGNS } from '../rules/line.ts';
import { type Marked, marksOf } from '../rules/marks.ts';
import { answerOf, wins } from '../rules/rules.ts';
import { equationsFor, randomGuess } from './pool.ts';
import { leftAfter, type Suspect, suspectOf } from './suspects.ts';
import { signsIn, workingOfLine } from './topical.ts';

const CLUES_WANTED = 3;
const MIN_CLUES = 2;
/** A topic may have too few guesses to tell two equations apart, as whole divisions alone do. */
const MAX_ROUNDS_ON_TOPIC = 60;
const GUESSES_TRIED = 100;
/** With fewer cells than this out of their right place, a clue would leave nothing to work out. */
const MIN_OPEN_CELLS = 3;

/** A line as long as the answer, or none if the one drawn goes beyond the topic. */
function guessOnTopic(answer: Cells, topic: Topic, random: Random): Cells[] {
  const signs = signsIn(topic);
  const cells = [...answer].map((_, place) => random.pick(place % 2 ? signs : DIGITS)).join('');
  return !cells.includes('÷0') && keepsTo(topic, workingOfLine(cells)) ? [cells] : [];
}

/**
 * Guess for paper, where nobody can mark a pupil's guesses: a few that are already marked, which together leave only
 * the answer among all the equations that make the target. With a topic, the clues keep to it, and they need
 * only tell apart the equations that have its operators. One puzzle and topic always get the same clues.
 */
export function cluesFor(puzzle: GuessPuzzle, asked?: Topic): Marked[] {
  const answer = answerOf(puzzle).cells;
  const random = seededRandom(puzzle.answer);
  const topic = asked && keepsTo(asked, workingOfLine(answer)) ? asked : undefined;
  const foreign = SIGNS.filter((sign) => !signsIn(topic).includes(sign));
  const isFair = (guess: Cells): boolean =>
    marksOf(guess, answer).filter((mark) => mark !== 'correct').length >= MIN_OPEN_CELLS &&
    !identityIn(guess) &&
    !wins(guess, answer, false);

  const clues: Marked[] = [];
  let possible = equationsFor(puzzle)
    .filter((cells) => !foreign.some((sign) => cells.includes(sign)))
    .map(suspectOf);
  // An answer that alone makes its target still gets clues, or its sheet would look misprinted.
  for (let round = 0; possible.length > 1 || clues.length < MIN_CLUES; round++) {
    const draw = (): Cells[] =>
      topic && round < MAX_ROUNDS_ON_TOPIC ? guessOnTopic(answer, topic, random) : [randomGuess(puzzle.level, random)];
    // Each clue should do an equal share of the narrowing.
    const aim = possible.length ** (1 - 1 / Math.max(1, CLUES_WANTED - clues.length));
    const miss = (left: readonly Suspect[]): number => Math.abs(Math.log(left.length / aim));
    const best = Array.from({ length: GUESSES_TRIED }, draw)
      .flat()
      .map((cells) => ({ cells, left: leftAfter(cells, answer, possible) }))
      .filter(({ left }) => possible.length <= 1 || left.length < possible.length)
      .sort((a, b) => miss(a.left) - miss(b.left))
      .find(({ cells }) => isFair(cells) && !clues.some((clue) => clue.cells === cells));
    if (!best) continue;
    clues.push({ cells: best.cells, marks: marksOf(best.cells, answer) });
    possible = best.left;
  }
  return clues;
}
