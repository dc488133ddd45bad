import type { VNode } from 'preact';
import type { PublishedPuzzle } from '../../formats/puzzle.ts';
import { RULES } from '../../games/parts.ts';
import type { AnyRules, GameId } from '../../games/registry.ts';
import { isPlain, slotsOf } from '../../games/slots.ts';
import { difficultyLabel } from '../../language/difficulty.ts';
import { gameName, levelName, slotName } from '../../language/names.ts';
import { say, worded } from '../../language/say.ts';
import { type Game, isOver, summaryOf } from '../../player/game.ts';
import { Say } from '../../ui/kit/say.tsx';
import { CARDS } from '../../ui/registry.ts';
import { useApp } from '../app/context.ts';
import { Picture } from './emblem.tsx';

interface GameCardProps {
  readonly id: GameId;
  /** The whole day's. */
  readonly puzzles: readonly PublishedPuzzle[];
  readonly games: readonly Game[];
}

export function GameCard({ id, puzzles, games }: GameCardProps): VNode {
  const { hrefOf } = useApp();
  const [rules, name] = [RULES.of(id), gameName({ game: id })];
  const { emblem, tagline } = CARDS.of(id);
  const own = puzzles.filter(({ game }) => game === id);
  return (
    <section class="home-card" data-game={id}>
      <div class="home-banner">
        <Picture {...emblem} />
        <div>
          <h2>{name}</h2>
          <p>{worded(tagline)}</p>
        </div>
      </div>
      <ul>
        {own.map((puzzle) => (
          <li key={puzzle.id}>
            <PuzzleLink
              isAlone={own.length === 1}
              rules={rules}
              puzzle={puzzle}
              game={games.find((game) => game.puzzle.id === puzzle.id)}
            />
          </li>
        ))}
      </ul>
      <a class="home-practice" href={hrefOf({ page: 'practice', slot: own[0] ?? slotsOf(id)[0] })}>
        <Say
          id="home.practice"
          values={{ game: name, unseen: (words) => <span class="visually-hidden">{words}</span> }}
        />
      </a>
    </section>
  );
}

interface PuzzleLinkProps {
  readonly rules: AnyRules;
  readonly puzzle: PublishedPuzzle;
  readonly game?: Game;
  /** It is the day's only puzzle of its game. */
  readonly isAlone: boolean;
}

function PuzzleLink({ rules, puzzle, game, isAlone }: PuzzleLinkProps): VNode {
  const { hrefOf } = useApp();
  const isBegun = game !== undefined && (game.attempt.kept.length > 0 || isOver(game));
  const isCompleted = game?.outcome.completed;
  const hasLevels = !isPlain(puzzle) || !isAlone;
  return (
    <a class="home-puzzle" href={hrefOf({ page: 'daily', slot: puzzle })}>
      <span
        class={isCompleted ? 'home-ring completed' : 'home-ring'}
        style={{ '--done': `${(game?.attempt.status.progress ?? 0) * 100}%` }}
      />
      <span>
        <b>
          <span class="visually-hidden">{hasLevels ? gameName(puzzle) : slotName(puzzle)} </span>
          {hasLevels ? levelName(puzzle) : say('home.daily')}
        </b>{' '}
        {puzzle.difficulty && <small class="muted home-difficulty">{difficultyLabel(puzzle.difficulty)} </small>}
        <small class="muted">{isBegun ? worded(summaryOf(game)) : worded(rules.describe(puzzle))}</small>
      </span>{' '}
      <span class={isCompleted ? 'home-action' : 'home-action button small'}>
        {say(isCompleted ? 'home.completed' : !isBegun ? 'home.play' : isOver(game) ? 'home.review' : 'home.continue')}
      </span>
    </a>
  );
}
