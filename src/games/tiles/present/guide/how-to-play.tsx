import type { VNode } from 'preact';
import { say, worded } from '../../../../language/say.ts';
import { Formula, Moves } from '../../../../ui/guides/examples.tsx';
import { Say } from '../../../../ui/kit/say.tsx';
import { PuzzleFigure } from '../../../../ui/puzzle/puzzle-figure.tsx';
import { TIERS, TOP_TIER } from '../../rules/rank.ts';
import { BOARD } from './examples.tsx';

export function HowToPlay(): VNode {
  return (
    <>
      <Basics />
      <Scoring />
      <Levels />
    </>
  );
}

function Basics(): VNode {
  return (
    <>
      <p>{say('tiles.guide.basics')}</p>
      <PuzzleFigure puzzle={BOARD} />
      <Moves
        puzzle={BOARD}
        moves={[
          { move: '9 + 3 + 12', points: 3, why: say('tiles.guide.pointPerTile') },
          { move: '12 + 9 + 3', verdict: 'duplicate', why: say('tiles.guide.sameSum') },
          { move: '12 ÷ (5 − 9 ÷ 2)', points: 4, why: say('tiles.guide.fractionsFine') },
          { move: '3 × 8', verdict: 'center-missing', why: say('tiles.guide.centerLeftOut') },
          { move: '9 + 9 + 2 × 3', verdict: 'tile-reused', why: say('tiles.guide.tileReused') },
          { move: '(9 + 7 + 8) × (3 − 2)', verdict: 'identity', why: say('tiles.guide.timesOne') },
          { move: '9 + 7 + 8 + 5 − 3 − 2', points: 1, why: say('tiles.guide.padded') },
        ]}
      />
      <p>
        <Say id="tiles.guide.precedence" values={{ first: <Formula>5a</Formula>, second: <Formula>5b</Formula> }} />
      </p>
    </>
  );
}

function Scoring(): VNode {
  return (
    <>
      <h3>{say('tiles.guide.goalHeading')}</h3>
      <p>
        <Say id="tiles.guide.goal" />
      </p>
      <p>
        <Say id="tiles.guide.ideas" />
      </p>
      <Moves
        puzzle={BOARD}
        moves={[
          { move: '9 + (7 − 2) × 3', points: 4, why: say('tiles.guide.newIdea') },
          { move: '9 − (2 − 7) × 3', points: 4, why: say('tiles.guide.sameIdea') },
        ]}
      />
      <p>
        <Say id="tiles.guide.score" />
      </p>
      <table>
        <thead>
          <tr>
            <th scope="col">{say('tiles.guide.tierColumn')}</th>
            <th scope="col">{say('tiles.guide.reachedColumn')}</th>
          </tr>
        </thead>
        <tbody>
          {TIERS.map(({ name, percent }, tier) => (
            <tr key={tier}>
              <th scope="row">{worded(name)}</th>
              <td>{tier === TOP_TIER ? say('tiles.guide.wholeGoal') : say('tiles.guide.shareOfPar', { percent })}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function Levels(): VNode {
  return (
    <>
      <h3>{say('tiles.guide.levelsHeading')}</h3>
      <p>{say('tiles.guide.levels')}</p>
      <dl class="terms">
        <dt>{say('tiles.guide.powerName')}</dt>
        <dd>
          <Say
            id="tiles.guide.power"
            values={{ example: <Formula>5^2 = 25</Formula>, key: '^', least: '−4', most: '4' }}
          />
        </dd>
        <dt>{say('tiles.guide.rootName')}</dt>
        <dd>
          <Say id="tiles.guide.root" values={{ example: <Formula>√9 = 3</Formula>, key: 'sqrt' }} />
        </dd>
        <dt>{say('tiles.guide.factorialName')}</dt>
        <dd>
          <Say id="tiles.guide.factorial" values={{ example: <Formula>4! = 1 × 2 × 3 × 4</Formula>, key: '!' }} />
        </dd>
        <dt>{say('tiles.guide.remainderName')}</dt>
        <dd>
          <Say id="tiles.guide.remainder" values={{ example: <Formula>17 mod 5 = 2</Formula>, key: '%' }} />
        </dd>
      </dl>
    </>
  );
}
