import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import Papa from 'papaparse';
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { describe, expect, test } from 'vitest';
import { isRefusal } from '../../src/core/refusal.ts';
import { makeFragment } from '../../src/formats/link.ts';
import { COLUMNS, columnOf } from '../../src/formats/queue-fields.ts';
import { parseQueueFile } from '../../src/formats/queue-file.ts';
import { parseFragment } from '../../src/formats/read-link.ts';
import { RULES, SCHEMAS } from '../../src/games/parts.ts';
import { GAMES, gameOf } from '../../src/games/registry.ts';
import { SLOTS } from '../../src/games/slots.ts';
import { runJobHere } from '../../src/jobs/table.ts';
import { worded } from '../../src/language/say.ts';
import { readPuzzle } from '../../src/publishing/stored.ts';
import { draftFieldsOf } from '../../src/server/desk/form.ts';
import { taskOf } from '../../src/ui/puzzle/answer-list.tsx';
import { editablePart } from '../../src/ui/puzzle/draft-fields.tsx';
import { PuzzleFigure } from '../../src/ui/puzzle/puzzle-figure.tsx';
import { Solution } from '../../src/ui/puzzle/solution-list.tsx';
import { PRESENTERS } from '../../src/ui/registry.ts';
import { worksheetFile } from '../../src/ui/worksheet/file.tsx';

/* What every game must do. Nothing here names one, so a game is tested as soon as it is registered. */

const SEEDS = ['one', 'two'];

describe.each(GAMES)('$id', (game) => {
  test('each field has a column of its own, under every name', () => {
    const names = ['game', 'level', 'date', ...game.fields.map(({ name }) => name)];
    expect(new Set(names).size).toBe(names.length);
    for (const { name, otherNames = [] } of game.fields) {
      for (const heading of [name, ...otherNames]) expect(columnOf(heading)).toBe(name);
    }
  });

  test('it has an accent color', () => {
    const styles = readFileSync(`src/games/${game.id}/present/accent.css`, 'utf8');
    expect(styles).toMatch(new RegExp(`\\[data-game="${game.id}"\\] \\{\\s+--accent:`));
  });

  test('the example that its composer and the import page show is fit to publish', async () => {
    const { example } = PRESENTERS.of(game.id).composer;
    expect((await game.workshop()).verify(example)).toMatchObject({ puzzle: { game: game.id } });
  });

  test('its composer has a place for each field, and starts from a puzzle', async () => {
    const { inputs, example } = PRESENTERS.of(game.id).composer;
    expect(Object.keys(inputs).toSorted()).toEqual(['level', ...game.fields.map(({ name }) => name)].toSorted());
    expect((await runJobHere('compose', editablePart(example))).puzzle.game).toBe(game.id);
  });

  test.runIf(PRESENTERS.of(game.id).composer.withTarget)('a suggested target goes into a draft', async () => {
    const { example, withTarget } = PRESENTERS.of(game.id).composer;
    const { target, solutions } = (await runJobHere('suggestTargets', withTarget(example, ''))).at(-1);
    const { puzzle } = await runJobHere('compose', withTarget(example, target));
    expect(worded(RULES.of(game.id).describe(puzzle))).toContain(target);
    expect((await runJobHere('answers', puzzle)).total).toBe(solutions);
  });

  test('its commands stand below its ID', async () => {
    const program = new Command();
    (await game.commands()).register(program);
    expect(program.commands.map((command) => command.name())).toEqual([game.id]);
  });
});

describe.each(SLOTS.flatMap((slot) => SEEDS.map((seed) => ({ ...slot, seed }))))(
  '$game $level, $seed',
  async (order) => {
    const rules = RULES.of(order.game);
    const workshop = await gameOf(order.game).workshop();
    const puzzle = await runJobHere('generate', order);
    const draft = rules.draftOf(puzzle);

    function stateAfter(moves) {
      return moves.reduce((state, move) => {
        const turn = rules.play(state, move);
        expect(turn.verdict.verdict, move).toBe('accepted');
        return turn.state;
      }, rules.start(puzzle));
    }

    test('the schema accepts the puzzle, and knows all of it', () => {
      expect(puzzle).toMatchObject({ game: order.game, level: order.level });
      expect(SCHEMAS.of(order.game).parse(puzzle)).toEqual(puzzle);
      expect(readPuzzle(JSON.stringify(puzzle))).toEqual(puzzle);
    });

    test('its draft gives it back, fit to publish', () => {
      expect(workshop.compose(draft).puzzle).toEqual(puzzle);
      expect(workshop.verify(draft).puzzle).toEqual(puzzle);
    });

    test('a short link holds the whole draft', () => {
      expect(makeFragment(draft)).toMatch(/^[\w-]{1,200}$/);
      expect(parseFragment(makeFragment(draft))).toEqual(draft);
    });

    test('so do a queue row and a form of the desk', () => {
      const csv = Papa.unparse([draft], { columns: COLUMNS });
      expect(parseQueueFile(Buffer.from(csv)).rows).toEqual([{ row: 2, fields: draft, repeats: [] }]);
      const form = new FormData();
      for (const [name, value] of Object.entries(draft)) form.set(name, value);
      expect({ ...draftFieldsOf(form), game: order.game }).toEqual(draft);
    });

    test('its own JSON is a queue file', () => {
      const [{ fields }] = parseQueueFile(Buffer.from(JSON.stringify(puzzle))).rows;
      expect(workshop.verify(fields).puzzle).toEqual(puzzle);
    });

    test('solving finishes it', () => {
      expect(rules.status(stateAfter([]))).toMatchObject({ completed: false, finished: false });
      const moves = workshop.solve(puzzle);
      expect(rules.status(stateAfter(moves))).toMatchObject({ completed: true, finished: true, progress: 1 });
      expect(workshop.hints(puzzle, moves)).toBeUndefined();
    });

    test('its answers finish it, and the finished game can be reviewed', async () => {
      const { solutions, bonus = [] } = await runJobHere('answers', puzzle);
      const moves = solutions.concat(bonus);
      expect(rules.status(stateAfter(moves)).finished).toBe(true);
      expect(isRefusal(await runJobHere('review', { puzzle, moves }))).toBe(false);
    });

    test('its figure and its sheet are drawn, with solutions in the key alone', async () => {
      const lesson = await runJobHere('lesson', puzzle);
      const figure = render(h(PuzzleFigure, { puzzle }));
      const [pupils, key] = ['pupils', 'key'].map((part) => worksheetFile({ lessons: [lesson] }, part));
      expect(figure).toMatch(/>[^<]*\d/);
      expect(pupils).toContain(taskOf(puzzle, lesson.total));
      expect(figure + pupils + key).not.toMatch(/undefined|\bNaN\b|\[object/);
      for (const move of lesson.solutions.concat(lesson.bonus ?? [])) {
        const solution = render(h(Solution, { puzzle, move }));
        expect(key).toContain(solution);
        expect(figure + pupils).not.toContain(solution);
      }
    });

    test.runIf(PRESENTERS.of(order.game).steps)('each step of its slide adds something', async () => {
      const { count, draw } = PRESENTERS.of(order.game).steps(await runJobHere('lesson', puzzle));
      const stages = Array.from({ length: count }, (_, index) => render(draw(index + 1)));
      expect(count).toBeGreaterThan(0);
      expect(new Set(stages).size).toBe(count);
    });

    test('hints lead to a missing solution, until none is left', () => {
      const moves = [];
      for (let hints = workshop.hints(puzzle, moves); hints; hints = workshop.hints(puzzle, moves)) {
        expect(hints.lines.map(worded)).toContainEqual(expect.stringMatching(/\w/));
        const { progress } = rules.status(stateAfter(moves));
        moves.push(hints.solution);
        expect(rules.status(stateAfter(moves)).progress).toBeGreaterThan(progress);
      }
      expect(rules.status(stateAfter(moves)).finished).toBe(true);
    });
  },
);
