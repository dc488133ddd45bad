import type { ComponentChildren, VNode } from 'preact';
import { Layout, type LayoutProps } from '../layout/layout.tsx';

interface PageProps extends LayoutProps {
  readonly title: string;
  /** A word or two above the heading. */
  readonly eyebrow?: string;
  /** The date that the title is. */
  readonly date?: string;
  /** Below the heading. The description, unless given. */
  readonly lede?: ComponentChildren;
}

/** A public page that is read, not played: the layout, the `pages` styles and a heading. */
export function Page({ eyebrow, date, lede, children, ...layout }: PageProps): VNode {
  const introduction = lede ?? layout.description;
  return (
    <Layout {...layout} entry="pages">
      <header class="page-heading">
        {eyebrow && <p class="eyebrow">{eyebrow}</p>}
        <h1>{date ? <time datetime={date}>{layout.title}</time> : layout.title}</h1>
        {introduction && <p class="lede">{introduction}</p>}
      </header>
      {children}
    </Layout>
  );
}
