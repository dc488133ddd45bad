/** Fits the effort model to people's times on the 24 game: `npx tsx scripts/fit-effort.ts FILE.csv`. See docs/effort.md. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { levenbergMarquardt } from 'ml-levenberg-marquardt';
import Papa from 'papaparse';
import { probit, quantileRank, sampleRankCorrelation } from 'simple-statistics';
import { difficultyOf, searchEffort } from '../src/effort/difficulty.ts';
import { effortOf } from '../src/effort/solution.ts';
import { FITTED_WEIGHTS, REASONED_WEIGHTS, WEIGHTS, type Weights } from '../src/effort/weights.ts';
import type { Expression } from '../src/math/expression.ts';
import { findIdeas } from '../src/search/queries.ts';

const TARGET = 24;
const RULES = { steps: 'any', allTiles: true, identities: true } as const;
const FOLDS = 5;
const NAMES = Object.keys(FITTED_WEIGHTS);
/** Every fit starts from here, and never from the shipped weights, which have seen every fold. */
const STARTING_WEIGHT = 0.5;
/** Sets the unit of effort. The data hardly tell a common scale of the weights from this slope, so it is not fitted. */
const SCORE_PER_EFFORT = 0.5;

interface Hand {
  readonly tiles: number[];
  readonly target: number;
  readonly seconds: number;
  readonly ideas: readonly Expression[];
  readonly isHeldOut: boolean;
  readonly fold: number;
}

function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

function readHands(path: string): Hand[] {
  const { data } = Papa.parse<Record<string, string>>(readFileSync(path, 'utf8'), {
    header: true,
    skipEmptyLines: true,
  });
  return data.map((row, index) => {
    const tiles = row.Puzzles?.match(/\d+/g)?.map(Number) ?? [];
    const seconds = Number(row['AMT (s)']);
    const ideas = tiles.length === 4 ? findIdeas(tiles, TARGET, RULES) : [];
    if (!(seconds > 0) || ideas.length === 0) {
      fail(`Row ${index + 2} needs a solvable hand under "Puzzles" and a time under "AMT (s)"`);
    }
    // A hand's own hash places it, so the split does not depend on the times or on the order of the rows.
    const [split, fold] = createHash('sha256').update(tiles.join(' ')).digest();
    return { tiles, target: TARGET, seconds, ideas, isHeldOut: split % 5 === 0, fold: fold % FOLDS };
  });
}

const effortsOf = ({ ideas }: Hand, weights: Weights): number[] =>
  ideas.map((idea) => effortOf(idea, { identities: RULES.identities, weights }));

const rate = (hand: Hand, weights: Weights): number => difficultyOf(hand, effortsOf(hand, weights), weights);

const weightsOf = (values: readonly number[]): Weights => ({
  ...WEIGHTS,
  ...Object.fromEntries(NAMES.map((name, index) => [name, values[index]])),
});

/** Ranks are what matter, and a few hands take minutes, so the fit is to the normal scores of the times. */
function fitWeights(hands: readonly Hand[]): Weights {
  const times = hands.map(({ seconds }) => seconds);
  const scores = times.map((seconds) => probit(quantileRank(times, seconds) - 0.5 / times.length));
  // The parameters are the weights' square roots, so that no weight can go below zero.
  const model = ([intercept, ...roots]: number[]): ((index: number) => number) => {
    const weights = weightsOf(roots.map((root) => root ** 2));
    return (index) =>
      intercept + SCORE_PER_EFFORT * searchEffort(hands[index], effortsOf(hands[index], weights), weights);
  };
  const { parameterValues } = levenbergMarquardt({ x: [...hands.keys()], y: scores }, model, {
    initialValues: [-5, ...NAMES.map(() => Math.sqrt(STARTING_WEIGHT))],
    damping: 100,
    gradientDifference: 0.001,
    maxIterations: 12,
  });
  return weightsOf(parameterValues.slice(1).map((root) => Number((root ** 2).toFixed(2))));
}

function report(title: string, hands: readonly Hand[], predict: (hand: Hand) => number): void {
  const times = hands.map(({ seconds }) => seconds);
  console.log(`${sampleRankCorrelation(hands.map(predict), times).toFixed(3)}  ${title} (${hands.length} hands)`);
}

const hands = readHands(process.argv[2] ?? fail('Give the path of the CSV file of hands and times'));
const training = hands.filter(({ isHeldOut }) => !isHeldOut);
const heldOut = hands.filter(({ isHeldOut }) => isHeldOut);

const fitted = fitWeights(training);
console.log('Fitted weights');
for (const [name, weight] of Object.entries(fitted))
  if (!(name in REASONED_WEIGHTS)) console.log(`  ${name}: ${weight},`);

console.log('\nSpearman rank correlation with the times');
const byFold = Array.from({ length: FOLDS }, (_, left) => fitWeights(training.filter(({ fold }) => fold !== left)));
report('training', training, (hand) => rate(hand, fitted));
report(`training, cross-validated in ${FOLDS} folds`, training, (hand) => rate(hand, byFold[hand.fold]));
report('held out', heldOut, (hand) => rate(hand, fitted));
report('held out, with the shipped weights', heldOut, (hand) => rate(hand, WEIGHTS));
report('held out, by counting ideas alone', heldOut, ({ ideas }) => -ideas.length);
