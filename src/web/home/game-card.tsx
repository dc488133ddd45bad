import type { VNode } from 'preact';
import type { PublishedPuzzle } from '../../formats/puzzle.ts';
import { RULES } from '../../games/parts.ts';
import type { AnyRules, GameId } from '../../games/registry.ts';
import { gameOf } from '../../games/registry.ts';
import { slotsOf } from '../../games/slots.ts';
import { gameName, levelName, slotName } from '../../language/names.ts';
import { worded } from '../../language/say.ts';
import { type Game, isOver, summaryOf } from '../../player/game.ts';
import { hrefOf } from '../app/site.ts';
import { Emblem } from './emblems.tsx';

interface GameCardProps {
  readonly id: GameId;
  /** The whole day's. */
  readonly puzzles: readonly PublishedPuzzle[];
  readonly games: readonly Game[];
}

export function GameCard({ id, puzzles, games }: GameCardProps): VNode {
  const [rules, name] = [RULES.of(id), gameName({ game: id })];
  const own = puzzles.filter(({ game }) => game === id);
  return (
    <section class="home-card" data-game={id}>
      <div class="home-banner">
        <Emblem game={id} />
        <div>
          <h2>{name}</h2>
          <p>{worded(rules.tagline)}</p>
        </div>
      </div>
      <ul>
        {own.map((puzzle) => (
          <li key={puzzle.id}>
            <PuzzleLink rules={rules} puzzle={puzzle} game={games.find((game) => game.puzzle.id === puzzle.id)} />
          </li>
        ))}
      </ul>
      <a class="home-practice" href={hrefOf({ page: 'practice', slot: slotsOf(id)[0] })}>
        Practice<span class="visually-hidden"> {name}</span>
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
  const hasLevels = gameOf(puzzle.game).levels.length > 1;
  return (
    <a class="home-puzzle" href={hrefOf({ page: 'daily', slot: puzzle })}>
      <span
        class={isCompleted ? 'home-ring completed' : 'home-ring'}
        style={{ '--done': `${(game?.attempt.status.progress ?? 0) * 100}%` }}
      />
      <span>
        <b>
          <span class="visually-hidden">{hasLevels ? gameName(puzzle) : slotName(puzzle)} </span>
          {hasLevels ? levelName(puzzle) : 'Daily'}
        </b>{' '}
        <small class="muted">{isBegun ? worded(summaryOf(game)) : worded(rules.describe(puzzle))}</small>
      </span>{' '}
      <span class={isCompleted ? 'home-action' : 'home-action button small'}>
        {isCompleted ? 'Completed' : !isBegun ? 'Play' : isOver(game) ? 'Review' : 'Continue'}
      </span>
    </a>
  );
}
