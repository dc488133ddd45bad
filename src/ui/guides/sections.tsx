import type { ComponentChildren, VNode } from 'preact';
import type { GameId } from '../../games/registry.ts';

export interface GuideProps {
  readonly base: string;
}

/** The fragment that leads to a heading: `working-back` for "Working back". */
export function anchorOf(title: string): string {
  return title.toLowerCase().replaceAll(' ', '-');
}

/** Links to the sections of a long page, by their titles. */
export function Contents({ sections }: { readonly sections: readonly string[] }): VNode {
  return (
    <nav class="row" aria-label="On this page">
      {sections.map((title) => (
        <a key={title} class="button small" href={`#${anchorOf(title)}`}>
          {title}
        </a>
      ))}
    </nav>
  );
}

interface SectionProps {
  readonly title: string;
  readonly game?: GameId;
  readonly children: ComponentChildren;
}

export function Section({ title, game, children }: SectionProps): VNode {
  return (
    <section id={anchorOf(title)} class="prose" data-game={game}>
      <h2 class="ruled">{title}</h2>
      {children}
    </section>
  );
}
