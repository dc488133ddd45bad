import type { VNode } from 'preact';
import { PuzzleFigure } from '../puzzle/puzzle-figure.tsx';
import { BOARD, Formula, GuessRows, IMPOSSIBLE_BOARD, Moves, STANDARD_BLANKS, TWINS_BOARD } from './examples.tsx';
import { Contents, type GuideProps, Section } from './sections.tsx';

export function Tips({ base }: GuideProps): VNode {
  return (
    <>
      <Contents sections={['Tiles', 'Guess', 'Blanks']} />
      <Section title="Tiles" game="tiles">
        <PuzzleFigure puzzle={BOARD} />
        <WorkingBack />
        <FlippedDifferences />
        <Pangram />
        <NewOperators />
        <TwinsAndCousins />
      </Section>
      <Section title="Guess" game="guess">
        <Guess />
      </Section>
      <Section title="Blanks" game="blanks">
        <Blanks base={base} />
      </Section>
    </>
  );
}

function WorkingBack(): VNode {
  return (
    <>
      <h3>Work back from the target</h3>
      <p>
        The center tile has to appear, so deal with it first. Here <Formula>24 − 9 = 15</Formula>, which leaves a
        smaller puzzle: how many ways can you make 15?
      </p>
      <Moves
        puzzle={BOARD}
        moves={[
          { move: '9 + 3 × 5', why: '15 as a product.' },
          { move: '9 + 7 + 8', why: '15 as a sum.' },
          { move: '9 + 3 + 12', why: 'And as another sum.' },
        ]}
      />
      <p>
        Then try the target’s factors. Since <Formula>24 = 12 × 2</Formula> and <Formula>24 = 8 × 3</Formula>, look for
        a 2 or a 3 that has the center tile in it.
      </p>
      <Moves
        puzzle={BOARD}
        moves={[
          { move: '12 × (9 − 7)', why: 'The bracket is the 2.' },
          { move: '8 × (12 − 9)', why: 'The bracket is the 3.' },
        ]}
      />
    </>
  );
}

function FlippedDifferences(): VNode {
  return (
    <>
      <h3>Flip a difference</h3>
      <p>
        Adding a number is the same as subtracting its opposite. When a difference is multiplied and then added, turn
        the difference around and subtract instead. The game counts that as a new solution.
      </p>
      <Moves
        puzzle={BOARD}
        moves={[
          { move: '9 + (7 − 2) × 3', why: 'Add 15.' },
          { move: '9 − (2 − 7) × 3', why: 'Subtract −15.' },
        ]}
      />
      <p>It only works inside a product or a quotient. A plain sum is the same sum however you bracket it.</p>
      <Moves
        puzzle={BOARD}
        moves={[
          { move: '9 + 12 + (8 − 5)', why: '9, 12 and 8 are added, and 5 is subtracted.' },
          { move: '9 + 12 − (5 − 8)', verdict: 'duplicate', why: 'The same tiles are added and subtracted here.' },
        ]}
      />
    </>
  );
}

function Pangram(): VNode {
  return (
    <>
      <h3>Grow a pangram</h3>
      <p>
        Do not look for all seven tiles at once. Take a solution that you have, and replace one of its numbers with a
        way of making that number from the tiles left over. Then do it again.
      </p>
      <Moves
        puzzle={BOARD}
        moves={[
          { move: '9 + 7 + 8', points: 3, why: 'Start small.' },
          { move: '9 + 7 + 12 × 2 ÷ 3', points: 5, why: 'Make the 8 from 12, 2 and 3. That leaves 5 and 8.' },
          { move: '9 + 7 + 12 × (8 + 2) ÷ 5 ÷ 3', points: 14, why: 'Make the 2 from 8, 2 and 5. A pangram.' },
        ]}
      />
      <p>Tiles that merely cancel out are padding, and a padded pangram scores a single point.</p>
    </>
  );
}

function NewOperators(): VNode {
  return (
    <>
      <h3>On Impossible, give each tile a second face</h3>
      <p>
        A root or a factorial changes a number without using another tile: a 9 is also a 3, and a 5 is also 120. List
        those first, then the powers that land near the target.
      </p>
      <Moves
        puzzle={IMPOSSIBLE_BOARD}
        moves={[
          { move: '√9 × 8', why: 'The 9 plays a 3.' },
          { move: '(9 − 5)!', why: <Formula>4! = 24</Formula> },
          { move: '5^2 − 7 mod √9', why: 'A power gets close, and a remainder of 1 does the rest.' },
        ]}
      />
    </>
  );
}

function TwinsAndCousins(): VNode {
  return (
    <>
      <h3>Use both twins</h3>
      <PuzzleFigure puzzle={TWINS_BOARD} />
      <p>
        Twins are different tiles, so a solution with one of them is a second solution with the other. Type the same
        thing again, and the game picks the twin that you have not used for it yet.
      </p>
      <Moves
        puzzle={TWINS_BOARD}
        moves={[
          { move: '5a × (4 + 2)', why: 'With one twin.' },
          { move: '5b × (4 + 2)', why: 'With the other.' },
        ]}
      />
      <h3>Look for cousins</h3>
      <p>
        A product with a bracket and its multiplied-out form are different solutions. Whenever you find one, see whether
        the tiles allow the other.
      </p>
      <Moves
        puzzle={TWINS_BOARD}
        moves={[
          { move: '5a × (4 + 2)', why: 'Factored.' },
          { move: '5a × 4 + 5b × 2', why: 'Multiplied out, with the twin as the second 5.' },
          { move: '5a × 4 + 10', why: 'Multiplied out, with a tile that happens to be the second product.' },
        ]}
      />
    </>
  );
}

function Guess(): VNode {
  return (
    <>
      <h3>Let the target choose the last step</h3>
      <p>
        The last step joins the bracket to a single digit, so try each digit in turn. For 24 the bracket might be an 8
        that is multiplied by 3, or a 28 that loses 4, as in <Formula>(4 × 7) − 4 = 24</Formula>. If the target is a
        prime above 9, the last operator has to be + or −.
      </p>
      <h3>Spend a guess on questions</h3>
      <p>
        A guess need not be true. Two guesses with no symbol in common test all four operators and six of the ten
        digits, and the arithmetic usually settles the rest.
      </p>
      <GuessRows guesses={['(3*4)-5', '(6/2)+7', '(2+6)*3']} />
      <p>
        After each game, the review shows how many equations every guess left, and which guess would have done best.
      </p>
    </>
  );
}

function Blanks({ base }: GuideProps): VNode {
  return (
    <>
      <h3>Fence in the product</h3>
      <p>
        In <Formula>□ × □ + □ = 53</Formula> the last blank adds between 0 and 9, so the product lies between 44 and 53.
        The times tables have just three numbers there, and so you know when to stop looking.
      </p>
      <Moves
        puzzle={STANDARD_BLANKS}
        moves={[
          { move: '5,9,8', why: 'The product is 45.' },
          { move: '6,8,5', why: 'The product is 48.' },
          { move: '7,7,4', why: 'The product is 49.' },
        ]}
      />
      <h3>Factor the target</h3>
      <p>
        When the last step is a multiplication, each side of it must divide the target. In{' '}
        <Formula>(□ + □) × □ = 85</Formula>, the only digits that divide 85 are 1 and 5. Two digits cannot add up to 85,
        so it is <Formula>17 × 5 = 85</Formula>.
      </p>
      <h3>Pair up the roots</h3>
      <p>
        If the target is a whole number, the roots have to disappear. They can multiply, as in{' '}
        <Formula>√2 × √8 = 4</Formula>, divide, as in <Formula>√18 ÷ √2 = 3</Formula>, or cancel. It helps to see which
        keys are multiples of one another: <Formula>√8 = 2 × √2</Formula>.
      </p>
      <p>
        The <a href={`${base}walkthroughs`}>walkthroughs</a> take whole puzzles apart in this way.
      </p>
    </>
  );
}
