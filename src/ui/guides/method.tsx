import type { VNode } from 'preact';
import { BOARD, Formula, Moves, STANDARD_BLANKS } from './examples.tsx';
import { type GuideProps, Section } from './sections.tsx';

export function Method({ base }: GuideProps): VNode {
  return (
    <>
      <Section title="Exact arithmetic">
        <Arithmetic />
      </Section>
      <Section title="When two solutions are the same">
        <Sameness />
      </Section>
      <Section title="Where the puzzles come from">
        <Sources />
      </Section>
      <Section title="Daily pages and walkthroughs">
        <Explanations base={base} />
      </Section>
      <Section title="Putting mistakes right">
        <p>
          If you think that a verdict is wrong, <a href={`${base}corrections`}>send a correction</a>. What you entered
          is replayed under the game’s own rules. A published puzzle is never changed silently: each revision comes with
          a dated note under <a href={`${base}updates`}>Updates</a>, and you keep your streak and every find that is
          still valid.
        </p>
      </Section>
    </>
  );
}

function Arithmetic(): VNode {
  return (
    <>
      <p>
        A calculator rounds, and so it can tell you that <Formula>4 ÷ (7 ÷ 6 − 1)</Formula> is not quite 24. Here every
        value is kept as a fraction of two whole numbers, and <Formula>4 ÷ (7 ÷ 6 − 1) = 24</Formula> exactly. Nothing
        is rounded in Tiles or Guess.
      </p>
      <p>
        A root that is not a fraction, such as <Formula>√2</Formula> in Blanks, is not rounded either. It is worked out
        to as many digits as it takes to settle whether two values are equal, so coming very close is never enough.
      </p>
    </>
  );
}

function Sameness(): VNode {
  return (
    <>
      <p>
        In <b>Tiles</b>, a sum is known by what it adds and what it subtracts, and a product by what it multiplies and
        what it divides by. Order and brackets make no difference to those. Any other change makes a new solution.
      </p>
      <Moves
        puzzle={BOARD}
        moves={[
          { move: '9 × 8 ÷ 3', why: '9 and 8 above the line, and 3 below it.' },
          { move: '8 ÷ (3 ÷ 9)', verdict: 'duplicate', why: 'Again 9 and 8 above the line, and 3 below it.' },
          { move: '8 × (12 − 9)', why: 'Different factors.' },
        ]}
      />
      <p>
        Your expression is judged by the rules, and is not looked up in a list. If it is valid, it scores, whether or
        not anyone thought of it before.
      </p>
      <p>
        In <b>Blanks</b> the equation’s shape is fixed, and the rule is narrower. Only the numbers in one unbroken run
        of additions, or of multiplications, may trade places. A bracket ends a run.
      </p>
      <Moves
        puzzle={STANDARD_BLANKS}
        moves={[
          { move: '5,9,8', why: 'A solution.' },
          { move: '9,5,8', verdict: 'duplicate', why: 'The two factors have traded places.' },
        ]}
      />
    </>
  );
}

function Sources(): VNode {
  return (
    <>
      <p>
        Each day has seven puzzles. One that the editor has approved goes first. When there is none, a puzzle is taken
        from a catalog that a program generates from a secret seed, so that even the source code does not tell what
        comes tomorrow.
      </p>
      <p>Either way, the puzzle is solved once more just before it goes out, and is set aside if it fails:</p>
      <ul>
        <li>A Tiles goal is counted by a search that finds every solution of that size.</li>
        <li>A Guess answer has no step that does nothing, and is one of several that make its target.</li>
        <li>A Blanks puzzle has from two to eight solutions, counted over every possible filling.</li>
      </ul>
    </>
  );
}

function Explanations({ base }: GuideProps): VNode {
  return (
    <>
      <p>
        A <a href={`${base}calendar`}>daily page</a> is made by the program from what was released. Nobody writes or
        reviews it. Once the day is over it shows the solutions, and for Blanks a computed argument for why there are no
        others.
      </p>
      <p>
        A <a href={`${base}walkthroughs`}>walkthrough</a> is an article on a chosen Blanks puzzle, and says whether it
        was prepared by the engine, with AI assistance or by an editor. Its sums and its list of solutions are checked
        again at every release. That cannot tell whether the reasoning reads well, so each also needs an editor’s
        approval.
      </p>
    </>
  );
}
