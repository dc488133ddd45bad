import { message } from '../../../core/message.ts';
import type { Random } from '../../../core/random.ts';
import { isRefusal, type Refusal, refuse } from '../../../core/refusal.ts';
import type { Composed, Filters, Hints, Verified, Workshop } from '../../../game/workshop.ts';
import { constant } from '../../../math/expression.ts';
import { print, printValue } from '../../../math/print.ts';
import { isInteger } from '../../../math/rational.ts';
import { isWithin, stepsFitTopic } from '../../kit/topic.ts';
import { parseWhole } from '../../kit/whole.ts';
import type { GuessDraft, GuessPuzzle } from '../puzzle.ts';
import { type Cells, DIGITS, EXAMPLE, identityIn, parseLine, printCells, SIGNS, stepsOf } from '../rules/line.ts';
import { answerOf } from '../rules/rules.ts';
import { answersFor, dailyTargets, targetFault } from './pool.ts';

function puzzleOf(cells: Cells, target: number): GuessPuzzle {
  return { game: 'guess', level: 'standard', target, answer: printCells(cells, 'ascii') };
}

function compose(draft: GuessDraft): Composed<GuessPuzzle> | Refusal {
  const level = draft.level?.trim().toLowerCase();
  if (level && level !== 'standard')
    return refuse('level', message('guess.draft.unknownLevel', { typed: draft.level ?? '', level: 'standard' }));
  const typed = draft.answer?.trim() ? draft.answer : draft.equation;
  if (!typed?.trim()) return refuse('answer', message('guess.draft.noAnswer', { example: EXAMPLE }));
  const answer = parseLine(typed);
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

  const identity = identityIn(answer.cells);
  const warnings = [identity && message('guess.unfit.identity', { reason: identity.message }), targetFault(target)];
  return { puzzle: puzzleOf(answer.cells, target), warnings: warnings.filter((warning) => warning !== undefined) };
}

function verify(draft: GuessDraft): Composed<Verified<GuessPuzzle>> | Refusal {
  const composed = compose(draft);
  if (isRefusal(composed)) return composed;
  const [fault] = composed.warnings;
  return fault ? refuse('unfit', fault) : { puzzle: composed.puzzle as Verified<GuessPuzzle>, warnings: [] };
}

function fitsTopic(cells: Cells, filters: Filters): boolean {
  const digits = [...cells].filter((symbol) => DIGITS.includes(symbol));
  return digits.every((digit) => isWithin(Number(digit), filters.numbers)) && stepsFitTopic(stepsOf(cells), filters);
}

function dailyAnswers({ targets }: Filters): { target: number; arrangements: readonly Cells[] }[] {
  return dailyTargets()
    .filter((target) => isWithin(target, targets))
    .flatMap((target) => answersFor(target).map((arrangements) => ({ target, arrangements })));
}

function supply(_level: string, filters: Filters = {}): number {
  return dailyAnswers(filters).filter(({ arrangements }) => arrangements.some((cells) => fitsTopic(cells, filters)))
    .length;
}

/** Every different answer is as likely as any other, however many arrangements it has. */
function generate(_level: string, random: Random, filters: Filters = {}): GuessPuzzle | Refusal {
  const answers = dailyAnswers(filters);
  while (answers.length > 0) {
    const [{ target, arrangements }] = answers.splice(random.between(0, answers.length - 1), 1);
    const fitting = arrangements.filter((cells) => fitsTopic(cells, filters));
    if (fitting.length > 0) return puzzleOf(random.pick(fitting), target);
  }
  return refuse(
    'nothing-fits',
    message('guess.nothingFits', { zero: 0, nine: 9, signs: SIGNS.join(' '), from: 1, to: 216 }),
  );
}

function hints(puzzle: GuessPuzzle, moves: readonly string[]): Hints | undefined {
  if (moves.includes(puzzle.answer)) return undefined;
  const [inner, outer] = stepsOf(answerOf(puzzle).cells);
  return {
    solution: puzzle.answer,
    lines: [
      message('guess.hint.lastStep', { operator: outer.operation.operator }),
      message('guess.hint.bracketStep', { operator: inner.operation.operator }),
      message('guess.hint.bracketValue', { value: printValue(outer.operands[0]) }),
    ],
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
