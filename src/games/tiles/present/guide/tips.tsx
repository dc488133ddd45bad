import type { VNode } from 'preact';
import { say } from '../../../../language/say.ts';
import { Formula, Moves } from '../../../../ui/guides/examples.tsx';
import { Say } from '../../../../ui/kit/say.tsx';
import { PuzzleFigure } from '../../../../ui/puzzle/puzzle-figure.tsx';
import { BOARD, IMPOSSIBLE_BOARD, TWINS_BOARD } from './examples.tsx';

export function Tips(): VNode {
  return (
    <>
      <PuzzleFigure puzzle={BOARD} />
      <WorkingBack />
      <KeepingAStep />
      <Pangram />
      <NewOperators />
      <TwinsAndCousins />
    </>
  );
}

function WorkingBack(): VNode {
  return (
    <>
      <h3>{say('tiles.tips.workBackHeading')}</h3>
      <p>
        <Say id="tiles.tips.centerFirst" values={{ example: <Formula>24 − 9 = 15</Formula> }} />
      </p>
      <Moves
        puzzle={BOARD}
        moves={[
          { move: '9 + 3 × 5', why: say('tiles.tips.asProduct') },
          { move: '9 + 7 + 8', why: say('tiles.tips.asSum') },
          { move: '9 + 3 + 12', why: say('tiles.tips.asOtherSum') },
        ]}
      />
      <p>
        <Say
          id="tiles.tips.factors"
          values={{ first: <Formula>24 = 12 × 2</Formula>, second: <Formula>24 = 8 × 3</Formula> }}
        />
      </p>
      <Moves
        puzzle={BOARD}
        moves={[
          { move: '12 × (9 − 7)', why: say('tiles.tips.bracketIsTwo') },
          { move: '8 × (12 − 9)', why: say('tiles.tips.bracketIsThree') },
        ]}
      />
    </>
  );
}

function KeepingAStep(): VNode {
  return (
    <>
      <h3>{say('tiles.tips.keepHeading')}</h3>
      <p>{say('tiles.tips.keep')}</p>
      <Moves
        puzzle={BOARD}
        moves={[
          { move: '8 × (12 − 9)', why: say('tiles.tips.threeAsDifference') },
          { move: '8 × (9 ÷ 3)', why: say('tiles.tips.threeAsQuotient') },
          { move: '(9 + 3) + 12', why: say('tiles.tips.twelveAddedTo') },
          { move: '(9 + 3) × 2', why: say('tiles.tips.twelveDoubled') },
        ]}
      />
      <p>{say('tiles.tips.noFlipping')}</p>
    </>
  );
}

function Pangram(): VNode {
  return (
    <>
      <h3>{say('tiles.tips.growHeading')}</h3>
      <p>{say('tiles.tips.grow')}</p>
      <Moves
        puzzle={BOARD}
        moves={[
          { move: '9 + 7 + 8', points: 3, why: say('tiles.tips.startSmall') },
          { move: '9 + 7 + 12 × 2 ÷ 3', points: 5, why: say('tiles.tips.replaceOnce') },
          { move: '9 + 7 + 12 × (8 + 2) ÷ 5 ÷ 3', points: 14, why: say('tiles.tips.replaceAgain') },
        ]}
      />
      <p>{say('tiles.tips.paddedPangram')}</p>
    </>
  );
}

function NewOperators(): VNode {
  return (
    <>
      <h3>{say('tiles.tips.secondFaceHeading')}</h3>
      <p>{say('tiles.tips.secondFace')}</p>
      <Moves
        puzzle={IMPOSSIBLE_BOARD}
        moves={[
          { move: '√9 × 8', why: say('tiles.tips.rootFace') },
          { move: '(9 − 5)!', why: <Formula>4! = 24</Formula> },
          { move: '5^2 − 7 mod √9', why: say('tiles.tips.powerAndRemainder') },
        ]}
      />
    </>
  );
}

function TwinsAndCousins(): VNode {
  return (
    <>
      <h3>{say('tiles.tips.twinsHeading')}</h3>
      <PuzzleFigure puzzle={TWINS_BOARD} />
      <p>{say('tiles.tips.twins')}</p>
      <Moves
        puzzle={TWINS_BOARD}
        moves={[
          { move: '(5a + 5b) × 4 − 10', why: say('tiles.tips.twinsDoubled') },
          { move: '5a × 5b + 4 + 3 − 2', why: say('tiles.tips.twinsSquared') },
        ]}
      />
      <h3>{say('tiles.tips.cousinsHeading')}</h3>
      <p>{say('tiles.tips.cousins')}</p>
      <Moves
        puzzle={TWINS_BOARD}
        moves={[
          { move: '5a × (4 + 2)', why: say('tiles.tips.factored') },
          { move: '5a × 4 + 5b × 2', why: say('tiles.tips.expandedWithTwin') },
          { move: '5a × 4 + 10', why: say('tiles.tips.expandedWithTile') },
        ]}
      />
    </>
  );
}
