import { h, options } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { describe, expect, it } from 'vitest';
import { orThrow } from '../../src/core/refusal.ts';
import { STANDARD_BLANKS } from '../../src/games/blanks/present/guide/examples.tsx';
import { compareValues } from '../../src/games/blanks/rules/compare.ts';
import { GuessRows, HIDDEN_EQUATION } from '../../src/games/guess/present/guide/examples.tsx';
import { guessRules } from '../../src/games/guess/rules/rules.ts';
import { RULES } from '../../src/games/parts.ts';
import { runJobHere } from '../../src/jobs/table.ts';
import { inLanguage } from '../../src/language/in-language.ts';
import { LANGUAGES } from '../../src/language/languages.ts';
import { notated } from '../../src/language/notation.ts';
import { worded } from '../../src/language/say.ts';
import { evaluate, exactArithmetic } from '../../src/math/evaluate.ts';
import { parseSides } from '../../src/math/parse.ts';
import { print } from '../../src/math/print.ts';
import { Formula, Moves } from '../../src/ui/guides/examples.tsx';
import { Glossary } from '../../src/ui/guides/glossary.tsx';
import { GUIDES } from '../../src/ui/guides/guides.ts';

/** The props of every use that the guides make of a component. */
function usesOf(component) {
  const uses = [];
  options.vnode = (node) => node.type === component && uses.push(node.props);
  for (const { Body } of GUIDES) renderToString(h(Body, { base: '/' }));
  options.vnode = undefined;
  return uses;
}

const games = usesOf(Moves);
const formulas = usesOf(Formula);

describe('the examples in the guides', () => {
  it('are found by this test', () => {
    expect(games.length).toBeGreaterThan(10);
  });

  it.for(games)('get the verdicts and points that they claim: $moves.0.move', ({ puzzle, moves }) => {
    const rules = RULES.of(puzzle.game);
    let state = rules.start(puzzle);
    for (const { move, verdict = 'accepted', points } of moves) {
      const turn = rules.play(state, move);
      expect(turn.verdict, move).toMatchObject({ verdict, ...(points && { points }) });
      if (points !== 1) expect(turn.verdict.find?.padding, move).toBeFalsy();
      state = turn.state;
    }
  });

  it('are played on real puzzles', async () => {
    for (const puzzle of new Set([HIDDEN_EQUATION, ...games.map((game) => game.puzzle)])) {
      expect(await runJobHere('compose', RULES.of(puzzle.game).draftOf(puzzle))).toMatchObject({ puzzle });
    }
  });

  it('state only true equations', () => {
    const equations = usesOf(Formula).filter(({ children }) => /^[^□]+=/.test(children));
    expect(equations.length).toBeGreaterThan(10);
    for (const { children: text } of equations) {
      const { left, right } = orThrow(parseSides(text));
      if (text.includes('√')) expect(compareValues(left, right), text).toBe(0);
      else expect(orThrow(evaluate(left, exactArithmetic)), text).toEqual(evaluate(right, exactArithmetic));
    }
  });

  it('win each game of Guess with its last guess', () => {
    expect(usesOf(GuessRows)).toHaveLength(2);
    for (const { guesses } of usesOf(GuessRows)) {
      const end = guesses.reduce(
        (state, guess) => guessRules.play(state, guess).state,
        guessRules.start(HIDDEN_EQUATION),
      );
      expect([end.outcome, end.rows.length]).toEqual(['won', guesses.length]);
    }
  });

  it('are right about which solutions a puzzle has', async () => {
    expect(await runJobHere('solve', STANDARD_BLANKS)).toHaveLength(3);
    const { puzzle } = await runJobHere('compose', { game: 'blanks', equation: '(_+_)*_=85' });
    expect(await runJobHere('solve', puzzle)).toEqual(['8,9,5']);
  });
});

describe.for(LANGUAGES)('the guides in $code', (language) => {
  const test = (title, work) => it(title, () => inLanguage(language, work));

  test('show every example that the English ones do, as it is read back in their notation', () => {
    const textsOf = (formulas) => formulas.map(({ children }) => children);
    expect(textsOf(usesOf(Formula))).toEqual(textsOf(formulas));
    for (const text of new Set(textsOf(formulas))) {
      const read = (written) => orThrow(parseSides(written, { negation: true, blanks: true, marks: true }));
      expect(print(read(notated(text)).left), text).toBe(print(read(text).left));
    }
  });

  test('have moves that get their verdicts when typed as they are shown', () => {
    for (const { puzzle, moves } of usesOf(Moves)) {
      const rules = RULES.of(puzzle.game);
      let state = rules.start(puzzle);
      for (const { move, verdict = 'accepted', points } of moves) {
        const turn = rules.play(state, notated(move));
        expect(turn.verdict, move).toMatchObject({ verdict, ...(points && { points }) });
        expect(worded(turn.verdict.message), move).not.toMatch(/undefined|NaN|\[object/);
        state = turn.state;
      }
    }
  });

  test('have a glossary in their own alphabet’s order', () => {
    const names = [...renderToString(h(Glossary, {})).matchAll(/<dt id="[a-z-]+">(.*?)<\/dt>/g)].map(
      ([, name]) => name,
    );
    expect(names).toEqual(names.toSorted(new Intl.Collator(language.locale).compare));
  });
});

it('sorts the glossary by its words, and runs together what several games say of one term', () => {
  const page = renderToString(h(Glossary, {}));
  const names = [...page.matchAll(/<dt id="[a-z-]+">(.*?)<\/dt>/g)].map(([, name]) => name);
  expect(names).toEqual([...new Set(names)].sort());
  expect(names).toEqual(expect.arrayContaining(['Argument', 'Center', 'Freeze', 'Hard mode']));
  expect(page).toContain('. Tiles refuses these however the 0 or 1 was made. Blanks allows them. In Reach');
});
