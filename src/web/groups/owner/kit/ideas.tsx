import { Fragment, type VNode } from 'preact';
import type { Idea, Member } from '../../../../formats/groups.ts';
import type { Puzzle } from '../../../../games/registry.ts';
import { say } from '../../../../language/say.ts';
import { Solution } from '../../../../ui/puzzle/solution-list.tsx';
import './kit.css';

interface IdeasProps {
  readonly puzzle: Puzzle;
  readonly ideas: readonly Idea[];
  readonly members: readonly Member[];
  /** Finders past these are only counted. */
  readonly maxNames?: number;
}

/** Each idea with its finders, the first finder first. */
export function Ideas({ puzzle, ideas, members, maxNames = Number.POSITIVE_INFINITY }: IdeasProps): VNode {
  const nicknames = new Map(members.map(({ id, nickname }) => [id, nickname]));
  return (
    <ul class="owner-ideas" aria-label={say('owner.ideas.label')}>
      {ideas.map(({ move, finders }) => (
        <li key={move} class={finders.length === 0 ? 'is-missed' : undefined}>
          <Solution puzzle={puzzle} move={move} />
          <p>
            {finders.length === 0 && say('owner.ideas.nobody')}
            {finders.slice(0, maxNames).map((id, place) => (
              <Fragment key={id}>
                {place > 0 && say('list.comma')}
                <bdi>{nicknames.get(id)}</bdi>
              </Fragment>
            ))}{' '}
            {finders.length > maxNames && <i>{say('owner.ideas.more', { count: finders.length - maxNames })}</i>}
          </p>
        </li>
      ))}
    </ul>
  );
}
