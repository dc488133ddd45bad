import type { VNode } from 'preact';
import { counted } from '../../../language/english.ts';
import type { TilesPuzzle } from '../puzzle.ts';
import { COMPLETING_TIER, type Standing, TIERS, TOP_TIER } from '../rules/standing.ts';

/** The eight tiers as stops on a line, with the player's points at the one reached. */
export function TierBar({ standing: { tier, points } }: { readonly standing: Standing }): VNode {
  const { name } = TIERS[tier];
  return (
    <div
      class="tiles-tiers"
      role="img"
      aria-label={`${name}, tier ${tier + 1} of ${TIERS.length}, ${counted(points, 'point')}`}
    >
      <strong>{name}</strong>
      <div style={{ '--reached': tier / TOP_TIER }}>
        {TIERS.map((stop, index) => (
          <i key={stop.name} class={index <= tier ? 'passed' : undefined} title={stop.name} />
        ))}
        <b>{points}</b>
      </div>
    </div>
  );
}

function nextStep({ tier, points, thresholds, goalSize, goalFound }: Standing): string {
  if (tier === TOP_TIER) return 'You have found the whole goal. Anything more is an extra.';
  if (tier + 1 === TOP_TIER) return `${counted(Math.max(1, goalSize - goalFound), 'more solution')} to Euler.`;
  const toReach = (next: number): string => `${counted(thresholds[next] - points, 'point')} to ${TIERS[next].name}`;
  if (tier >= COMPLETING_TIER) return `${toReach(tier + 1)}.`;
  const before = tier + 1 < COMPLETING_TIER ? `${toReach(tier + 1)}; ` : '';
  return `${before}${toReach(COMPLETING_TIER)}, which completes the puzzle.`;
}

/** How many of the goal's solutions are left, by the number of tiles that they use. */
export function GoalGrid({ puzzle, standing }: { readonly puzzle: TilesPuzzle; readonly standing: Standing }): VNode {
  const { byTiles, pangram = true } = puzzle.goal;
  const columns = [
    ...byTiles.map((all, index) => ({ name: counted(index + 1, 'tile'), all, left: standing.left[index] })),
    { name: 'Pangram', all: Number(pangram), left: Number(standing.pangramLeft) },
  ].filter(({ all }) => all > 0);

  return (
    <section class="tiles-goal" aria-label="Goal">
      <dl>
        {columns.map(({ name, all, left }) => (
          <div key={name} class={left === 0 ? 'done' : undefined} style={{ '--done': 1 - left / all }}>
            <dt>{name}</dt>
            <dd>
              <strong>{left === 0 ? '✓' : left}</strong> {left === 0 ? 'all found' : `of ${all} left`}
            </dd>
          </div>
        ))}
      </dl>
      <p class="muted">{nextStep(standing)}</p>
    </section>
  );
}
