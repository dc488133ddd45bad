import { listed, message } from '../../../core/message.ts';
import type { Random } from '../../../core/random.ts';
import { isRefusal, type Refusal, refuse } from '../../../core/refusal.ts';
import type { Composed, Filters, Hints, Range, Topic, Verified, Workshop } from '../../../game/workshop.ts';
import { constant } from '../../../math/expression.ts';
import { print, printValue } from '../../../math/print.ts';
import { isInteger } from '../../../math/rational.ts';
import { isWithin, topicOf } from '../../kit/topic.ts';
import { parseWhole } from '../../kit/whole.ts';
import { GUESS_LEVELS, type GuessDraft, type GuessLevel, type GuessPuzzle } from '../puzzle.ts';
import { type Cells, EXAMPLES, identityIn, levelOf, parseLine, printCells, SIGNS, stepsOf } from '../rules/line.ts';
import { answerOf } from '../rules/rules.ts';
import { hardestFair, undoesItself } from './challenge.ts';
import { answersAmong, answersFor, equationsFor, guessPool, targetFault } from './pool.ts';
import { looksOnTopic, onTopic } from './topical.ts';

/**
 * The targets that Long draws unless others are asked for. Thousands of equations reach each, where a larger target
 * would give its last step away. Standard draws from its whole pool.
 */
const USUAL_TARGETS: Partial<Record<GuessLevel, Range>> = { long: { from: 1, to: 12 } };
/** With fewer operators, Long's usual targets have too few answers. */
const TARGETS_OF_FEW_OPERATORS: Range = { from: 1, to: 60 };
/** A puzzle with no topic is the hardest of this many, because most long answers fall to a few marks. */
const RIVALS: Record<GuessLevel, number> = { standard: 1, long: 20 };

function puzzleOf(cells: Cells, target: number): GuessPuzzle {
  return { game: 'guess', level: levelOf(cells), target, answer: printCells(cells, 'ascii') };
}

function compose(draft: GuessDraft): Composed<GuessPuzzle> | Refusal {
  const named = draft.level?.trim().toLowerCase();
  const level = GUESS_LEVELS.find((id) => id === named);
  if (named && !level) {
    const choice = { typed: draft.level ?? '', levels: listed(GUESS_LEVELS, 'or') };
    return refuse('level', message('guess.draft.unknownLevel', choice));
  }
  const typed = draft.answer?.trim() ? draft.answer : draft.equation;
  if (!typed?.trim())
    return refuse('answer', message('guess.draft.noAnswer', { example: EXAMPLES[level ?? 'standard'] }));
  const answer = parseLine(typed, level);
  if (isRefusal(answer)) return answer;

  const makes = { answer: printCells(answer.cells), value: printValue(answer.value) };
  if (!isInteger(answer.value)) return refuse('target', message('guess.draft.fractionalTarget', makes));
  const target = Number(answer.value.numerator);
  const given = draft.target?.trim() ? parseWhole(draft.target, 'target') : target;
  if (isRefusal(given)) return given;
  if (given !== target)
    return refuse('target', message('guess.draft.wrongTarget', { ...makes, target: draft.target?.trim() ?? '' }));
  if (answer.stated && print(answer.stated) !== print(constant(target))) {
    return refuse('target', message('guess.draft.wrongTarget', { ...makes, target: print(answer.stated) }));
  }

  const puzzle = puzzleOf(answer.cells, target);
  const identity = identityIn(answer.cells);
  const warnings = [identity && message('guess.unfit.identity', { reason: identity.message }), targetFault(puzzle)];
  return { puzzle, warnings: warnings.filter((warning) => warning !== undefined) };
}

function verify(draft: GuessDraft): Composed<Verified<GuessPuzzle>> | Refusal {
  const composed = compose(draft);
  if (isRefusal(composed)) return composed;
  const [fault] = composed.warnings;
  return fault ? refuse('unfit', fault) : { puzzle: composed.puzzle as Verified<GuessPuzzle>, warnings: [] };
}

function targetsWithin(level: GuessLevel, range?: Range): number[] {
  return guessPool(level)
    .map(({ target }) => target)
    .filter((target) => isWithin(target, range));
}

function dailyAnswers(
  level: GuessLevel,
  targets: readonly number[],
  topic?: Topic,
): { target: number; arrangements: readonly Cells[] }[] {
  return targets.flatMap((target) => {
    const goal = { level, target };
    if (targetFault(goal)) return [];
    const answers = topic ? answersAmong(equationsFor(goal).filter(looksOnTopic(topic))) : answersFor(goal);
    return answers.map((arrangements) => ({ target, arrangements }));
  });
}

/** The arrangements that may be drawn. A topic's answers are for paper, where the clues leave nothing to luck. */
function drawable(arrangements: readonly Cells[], topic?: Topic): readonly Cells[] {
  if (topic) return onTopic(arrangements, topic);
  return undoesItself(arrangements[0]) ? [] : arrangements;
}

/** Whether all of a level's answers can be listed in a moment. */
function isListable(level: GuessLevel): boolean {
  return level === 'standard';
}

function supply(level: GuessLevel, filters: Filters = {}): number | undefined {
  if (!isListable(level)) return undefined;
  const topic = topicOf(filters);
  const answers = dailyAnswers(level, targetsWithin(level, topic?.targets), topic);
  return answers.filter(({ arrangements }) => drawable(arrangements, topic).length > 0).length;
}

/**
 * Every different answer is as likely to be drawn as any other, however many arrangements it has. Where they are too many to list,
 * the target is drawn first.
 */
function generate(level: GuessLevel, random: Random, filters: Filters = {}): GuessPuzzle | Refusal {
  const topic = topicOf(filters);
  const wanted = topic ? 1 : RIVALS[level];
  const targets = targetsWithin(
    level,
    topic?.targets ?? (topic?.operators && !isListable(level) ? TARGETS_OF_FEW_OPERATORS : USUAL_TARGETS[level]),
  );
  for (const some of isListable(level) ? [targets] : random.shuffled(targets).map((target) => [target])) {
    const answers = dailyAnswers(level, some, topic);
    const drawn: GuessPuzzle[] = [];
    while (answers.length > 0 && drawn.length < wanted) {
      const [{ target, arrangements }] = answers.splice(random.between(0, answers.length - 1), 1);
      const fitting = drawable(arrangements, topic);
      if (fitting.length > 0) drawn.push(puzzleOf(random.pick(fitting), target));
    }
    if (drawn.length > 0) return drawn.length > 1 ? hardestFair(drawn, random) : drawn[0];
  }
  const usual = targetsWithin(level, USUAL_TARGETS[level]);
  const to = usual.findLast((target) => !targetFault({ level, target })) ?? 0;
  return refuse(
    'nothing-fits',
    message('guess.nothingFits', { level, zero: 0, nine: 9, signs: SIGNS.join(' '), from: 1, to }),
  );
}

function hints(puzzle: GuessPuzzle, moves: readonly string[]): Hints | undefined {
  if (moves.includes(puzzle.answer)) return undefined;
  const [last, before] = stepsOf(answerOf(puzzle).cells).toReversed();
  const value = printValue(last.operands[0]);
  const brackets = {
    standard: [
      message('guess.hint.bracketStep', { operator: before.operation.operator }),
      message('guess.hint.bracketValue', { value }),
    ],
    long: [
      message('guess.hint.outerValue', { value }),
      message('guess.hint.innerValue', { value: printValue(before.operands[0]) }),
    ],
  };
  return {
    solution: puzzle.answer,
    lines: [message('guess.hint.lastStep', { operator: last.operation.operator }), ...brackets[puzzle.level]],
  };
}

export const guessWorkshop: Workshop<GuessPuzzle> = {
  compose,
  verify,
  solve: ({ answer }) => [answer],
  generate,
  supply,
  hints,
  /** An answer settles its own target, so there is only that one to suggest. */
  suggestTargets(draft) {
    const composed = compose({ ...draft, target: undefined });
    return isRefusal(composed) ? composed : [{ target: `${composed.puzzle.target}`, solutions: 1 }];
  },
};
