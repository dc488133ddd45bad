import type { VNode } from 'preact';
import { say, worded } from '../../../language/say.ts';
import { Say } from '../../../ui/kit/say.tsx';
import type { TilesPuzzle } from '../puzzle.ts';
import { COMPLETING_TIER, type Rank, TIERS, TOP_TIER } from '../rules/rank.ts';

/** The eight tiers as stops on a line, with the player's points at the one reached. */
export function TierBar({ rank: { tier, points } }: { readonly rank: Rank }): VNode {
  const { name } = TIERS[tier];
  return (
    <div
      class="tiles-tiers"
      role="img"
      aria-label={say('tiles.tierLabel', { name, tier: tier + 1, tiers: TIERS.length, points })}
    >
      <strong>{worded(name)}</strong>
      <div style={{ '--reached': tier / TOP_TIER }}>
        {TIERS.map((stop, index) => (
          <i key={index} class={index <= tier ? 'passed' : undefined} title={worded(stop.name)} />
        ))}
        <b>{points}</b>
      </div>
    </div>
  );
}

function nextStep({ tier, points, thresholds, goalSize, goalFound }: Rank): string {
  if (tier === TOP_TIER) return say('tiles.next.none');
  const next = TIERS[tier + 1].name;
  if (tier + 1 === TOP_TIER) return say('tiles.next.topTier', { count: Math.max(1, goalSize - goalFound), next });
  const toNext = { points: thresholds[tier + 1] - points, next };
  if (tier >= COMPLETING_TIER) return say('tiles.next.tier', toNext);
  if (tier + 1 === COMPLETING_TIER) return say('tiles.next.completing', toNext);
  return say('tiles.next.tierThenCompleting', {
    ...toNext,
    toComplete: thresholds[COMPLETING_TIER] - points,
    completing: TIERS[COMPLETING_TIER].name,
  });
}

/** How many of the goal's ideas are left, by the number of tiles that they use. */
export function GoalGrid({ puzzle, rank }: { readonly puzzle: TilesPuzzle; readonly rank: Rank }): VNode {
  const { byTiles, pangram = true } = puzzle.goal;
  const columns = [
    ...byTiles.map((all, index) => ({
      name: say('tiles.goal.tiles', { count: index + 1 }),
      all,
      left: rank.left[index],
    })),
    { name: say('tiles.goal.pangram'), all: Number(pangram), left: Number(rank.pangramLeft) },
  ].filter(({ all }) => all > 0);

  return (
    <section class="tiles-goal" aria-label={say('tiles.goal.label')}>
      <dl>
        {columns.map(({ name, all, left }) => (
          <div key={name} class={left === 0 ? 'done' : undefined} style={{ '--done': 1 - left / all }}>
            <dt>{name}</dt>
            <dd>
              {left === 0 ? <Say id="tiles.goal.allFound" /> : <Say id="tiles.goal.left" values={{ left, all }} />}
            </dd>
          </div>
        ))}
      </dl>
      <p class="muted">{nextStep(rank)}</p>
    </section>
  );
}
