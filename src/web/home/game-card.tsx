import type { VNode } from 'preact';
import type { PublishedPuzzle } from '../../formats/puzzle.ts';
import type { AnyRules } from '../../games/registry.ts';
import { levelName, slotName } from '../../games/slots.ts';
import { type Game, isOver, summaryOf } from '../../player/game.ts';
import { hrefOf } from '../app/site.ts';
import { Emblem } from './emblems.tsx';

interface GameCardProps {
  readonly rules: AnyRules;
  /** The whole day's. */
  readonly puzzles: readonly PublishedPuzzle[];
  readonly games: readonly Game[];
}

export function GameCard({ rules, puzzles, games }: GameCardProps): VNode {
  const own = puzzles.filter(({ game }) => game === rules.game);
  return (
    <section class="home-card" data-game={rules.game}>
      <div class="home-banner">
        <Emblem game={rules.game} />
        <div>
          <h2>{rules.name}</h2>
          <p>{rules.tagline}</p>
        </div>
      </div>
      <ul>
        {own.map((puzzle) => (
          <li key={puzzle.id}>
            <PuzzleLink rules={rules} puzzle={puzzle} game={games.find((game) => game.puzzle.id === puzzle.id)} />
          </li>
        ))}
      </ul>
      <a class="home-practice" href={hrefOf({ page: 'practice', slot: { game: rules.game, level: rules.levels[0] } })}>
        Practice<span class="visually-hidden"> {rules.name}</span>
      </a>
    </section>
  );
}

interface PuzzleLinkProps {
  readonly rules: AnyRules;
  readonly puzzle: PublishedPuzzle;
  readonly game?: Game;
}

function PuzzleLink({ rules, puzzle, game }: PuzzleLinkProps): VNode {
  const isBegun = game !== undefined && (game.attempt.kept.length > 0 || isOver(game));
  const isCompleted = game?.outcome.completed;
  const hasLevels = rules.levels.length > 1;
  return (
    <a class="home-puzzle" href={hrefOf({ page: 'daily', slot: puzzle })}>
      <span
        class={isCompleted ? 'home-ring completed' : 'home-ring'}
        style={{ '--done': `${(game?.attempt.status.progress ?? 0) * 100}%` }}
      />
      <span>
        <b>
          <span class="visually-hidden">{hasLevels ? rules.name : slotName(puzzle)} </span>
          {hasLevels ? levelName(puzzle.level) : 'Daily'}
        </b>{' '}
        <small class="muted">{isBegun ? summaryOf(game) : rules.describe(puzzle)}</small>
      </span>{' '}
      <span class={isCompleted ? 'home-action' : 'home-action button small'}>
        {isCompleted ? 'Completed' : !isBegun ? 'Play' : isOver(game) ? 'Review' : 'Continue'}
      </span>
    </a>
  );
}
