import type { VNode } from 'preact';
import { TIERS, TOP_TIER } from '../../games/tiles/rules/rank.ts';
import { worded } from '../../language/say.ts';
import { PuzzleFigure } from '../puzzle/puzzle-figure.tsx';
import { BOARD, Formula, GuessRows, MASTER_BLANKS, Moves, STANDARD_BLANKS } from './examples.tsx';
import { Contents, type GuideProps, Section } from './sections.tsx';

export function HowToPlay({ base }: GuideProps): VNode {
  return (
    <>
      <Contents sections={['Tiles', 'Guess', 'Blanks', 'Streaks']} />
      <Section title="Tiles" game="tiles">
        <TilesBasics />
        <TilesScoring />
        <TilesLevels />
      </Section>
      <Section title="Guess" game="guess">
        <Guess />
      </Section>
      <Section title="Blanks" game="blanks">
        <Blanks />
      </Section>
      <Section title="Streaks">
        <Streaks base={base} />
      </Section>
    </>
  );
}

function TilesBasics(): VNode {
  return (
    <>
      <p>
        Make the target in as many different ways as you can. Every expression must use the center tile, and no tile may
        be used twice. Tap the tiles or just type, then press Enter.
      </p>
      <PuzzleFigure puzzle={BOARD} />
      <Moves
        puzzle={BOARD}
        moves={[
          { move: '9 + 3 + 12', points: 3, why: 'A point for each tile.' },
          { move: '12 + 9 + 3', verdict: 'duplicate', why: 'The same sum in another order.' },
          { move: '12 ÷ (5 − 9 ÷ 2)', points: 4, why: 'Fractions and negative numbers are fine along the way.' },
          { move: '3 × 8', verdict: 'center-missing', why: 'It leaves out the center tile, 9.' },
          { move: '9 + 9 + 2 × 3', verdict: 'tile-reused', why: 'There is only one 9.' },
          { move: '(9 + 7 + 8) × (3 − 2)', verdict: 'identity', why: 'Multiplying by 1 does nothing.' },
          { move: '9 + 7 + 8 + 5 − 3 − 2', points: 1, why: 'The last three tiles cancel out. That is padding.' },
        ]}
      />
      <p>
        Multiplication and division come before addition and subtraction, as at school. Use brackets to change that. If
        a board has two tiles with the same number, they are marked <Formula>5a</Formula> and <Formula>5b</Formula> and
        count as different tiles.
      </p>
    </>
  );
}

function TilesScoring(): VNode {
  return (
    <>
      <h3>The goal and the score</h3>
      <p>
        A board has thousands of solutions, so you are not asked for all of them. Your goal is every short solution with
        no padding, and one <dfn>pangram</dfn>: a solution that uses all seven tiles, with no padding. Anything else
        that makes the target is an extra, and scores too.
      </p>
      <p>
        You get a point for each tile in a solution, and 7 more for a pangram. <dfn>Par</dfn> is what the whole goal is
        worth. You climb through eight tiers on the way:
      </p>
      <table>
        <thead>
          <tr>
            <th scope="col">Tier</th>
            <th scope="col">Reached with</th>
          </tr>
        </thead>
        <tbody>
          {TIERS.map(({ name, percent }, tier) => (
            <tr key={tier}>
              <th scope="row">{worded(name)}</th>
              <td>{tier === TOP_TIER ? 'the whole goal' : `${percent}% of par`}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function TilesLevels(): VNode {
  return (
    <>
      <h3>Four levels</h3>
      <p>
        A short solution has up to three tiles on Easy, four on Medium and five on Hard, and the targets grow too.
        Impossible asks for up to four tiles, and adds four operators:
      </p>
      <dl class="terms">
        <dt>Power</dt>
        <dd>
          <Formula>5^2 = 25</Formula>. The exponent is made of tiles too, and is a whole number from −4 to 4. Type&nbsp;
          <kbd>^</kbd>.
        </dd>
        <dt>Square root</dt>
        <dd>
          <Formula>√9 = 3</Formula>. Only of a whole number that is a perfect square. Type&nbsp;<kbd>sqrt</kbd>.
        </dd>
        <dt>Factorial</dt>
        <dd>
          <Formula>4! = 1 × 2 × 3 × 4</Formula>. Only of a whole number up to 8. Type&nbsp;<kbd>!</kbd>.
        </dd>
        <dt>Remainder</dt>
        <dd>
          <Formula>17 mod 5 = 2</Formula>, what is left when 17 is divided by 5. Only for whole numbers. Type&nbsp;
          <kbd>%</kbd>.
        </dd>
      </dl>
    </>
  );
}

function Guess(): VNode {
  return (
    <>
      <p>
        An equation is hidden: three digits and two operators, with the first operation in brackets. You see only its
        result. Find it in six guesses.
      </p>
      <GuessRows guesses={['(4+3)*7', '(1+7)*3', '(2+6)*3']} />
      <p>
        A guess does not have to equal the target, so you can spend one on symbols that you want to test. The answer
        never has a step that does nothing, such as adding 0 or multiplying by 1.
      </p>
      <p>
        The answer in another order wins too: here, <Formula>(6 + 2) × 3</Formula>. You can turn that off in the game.
        In hard mode, every guess must fit the marks that you have had so far. You can leave it at any time.
      </p>
    </>
  );
}

function Blanks(): VNode {
  return (
    <>
      <p>
        Fill the blanks from the keypad to make the equation true. You may use a key more than once. There are between
        two and eight solutions, and you want them all.
      </p>
      <PuzzleFigure puzzle={STANDARD_BLANKS} />
      <Moves
        puzzle={STANDARD_BLANKS}
        moves={[
          { move: '6,8,5', why: 'One of the three solutions.' },
          { move: '8,6,5', verdict: 'duplicate', why: 'The same product in another order.' },
          { move: '7,7,3', verdict: 'wrong-value', why: 'That makes 52.' },
        ]}
      />
      <p>
        <b>Standard</b> uses the digits 0 to 9, and every division must come out whole. <b>Master</b> brings its own
        keypad, with fractions and square roots, and its divisions may come out as they like.
      </p>
      <PuzzleFigure puzzle={MASTER_BLANKS} />
      <Moves
        puzzle={MASTER_BLANKS}
        moves={[
          { move: '1/2,8', why: 'Half of 8.' },
          { move: 'sqrt(2),sqrt(8)', why: <Formula>√2 × √8 = √16</Formula> },
        ]}
      />
      <p>If a verdict surprises you, open the step check. It works your filling out one operation at a time.</p>
    </>
  );
}

function Streaks({ base }: GuideProps): VNode {
  return (
    <>
      <p>
        You complete a daily puzzle by reaching the fifth tier in Tiles, winning Guess, or finding every solution in
        Blanks. Each of the seven puzzles has its own streak, and any one of them keeps your overall streak going.
      </p>
      <ul>
        <li>You have until the end of the next day to complete a puzzle, as long as you have not given up on it.</li>
        <li>A freeze forgives one missed day. You start with one, and earn it back with seven completed days.</li>
        <li>A day on which nothing was published costs you nothing.</li>
        <li>
          Older puzzles in the <a href={`${base}calendar`}>calendar</a> count in your statistics, but not toward a
          streak.
        </li>
      </ul>
      <p>
        Your progress is kept in your browser, with no account. To save it or take it to another device, go to{' '}
        <a href={`${base}stats`}>Statistics</a>. And when you want to get better, read the{' '}
        <a href={`${base}tips`}>tips</a>.
      </p>
    </>
  );
}
