import type { ComponentChildren, VNode } from 'preact';
import type { GameId } from '../../games/registry.ts';
import { gameName } from '../../language/names.ts';
import { say } from '../../language/say.ts';

export interface Heading {
  /** The fragment that leads to it, which is the same in every language. */
  readonly anchor: string;
  readonly title: string;
  readonly game?: GameId;
}

export function headingOf(game: GameId): Heading {
  return { anchor: game, title: gameName({ game }), game };
}

/** Links to the sections of a long page. */
export function Contents({ sections }: { readonly sections: readonly Heading[] }): VNode {
  return (
    <nav class="row" aria-label={say('guide.contents')}>
      {sections.map(({ anchor, title }) => (
        <a key={anchor} class="button small" href={`#${anchor}`}>
          {title}
        </a>
      ))}
    </nav>
  );
}

export function Section({ anchor, title, game, children }: Heading & { readonly children: ComponentChildren }): VNode {
  return (
    <section id={anchor} class="prose" data-game={game} data-notated>
      <h2 class="ruled">{title}</h2>
      {children}
    </section>
  );
}
