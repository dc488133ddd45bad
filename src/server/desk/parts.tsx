import type { Context } from 'hono';
import type { ComponentChildren, VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { useDesk } from './frame.tsx';

interface Children {
  readonly children?: ComponentChildren;
}

export function Link({ to, children, ...attributes }: Children & { to: string; class?: string; rel?: string }): VNode {
  return (
    <a {...attributes} href={useDesk().href(to)}>
      {children}
    </a>
  );
}

/** A page's title, with its links or buttons beside it. */
export function Heading({ title, children }: Children & { readonly title: string }): VNode {
  return (
    <header class="desk-heading">
      <h1>{title}</h1>
      <div class="row">{children}</div>
    </header>
  );
}

export function Nothing({ children }: Children): VNode {
  return <p class="desk-nothing">{children}</p>;
}

export function Remarks({ tone, of }: { readonly tone: 'warn' | 'bad'; readonly of: readonly string[] }): VNode | null {
  if (of.length === 0) return null;
  return (
    <ul class={`desk-remarks ${tone}`} aria-label={tone === 'warn' ? 'Warnings' : 'Problems'}>
      {of.map((remark) => (
        <li key={remark}>{remark}</li>
      ))}
    </ul>
  );
}

/** What was saved elsewhere while the form below was open. That form now edits this version. */
export function Conflict({ children }: Children): VNode {
  return (
    <section class="notice warn stack" aria-label="Saved elsewhere">
      <p>
        <b>This was changed in another tab, or by somebody else.</b> What you typed is still in the form. Saving again
        replaces this:
      </p>
      {children}
    </section>
  );
}

/** Where the script puts a form's preview. Of its content, a screen reader hears the part of class `verdict`. */
export function Preview({ children }: Children): VNode {
  return (
    <section class="card desk-preview" aria-label="Preview">
      <div id="preview" class="stack">
        {children}
      </div>
      <p id="preview-status" class="desk-verdict" aria-live="polite" />
    </section>
  );
}

/** Does without the script what the script does while typing. It comes first in its form, so Enter saves nothing. */
export function CheckButton(): VNode {
  return (
    <button class="button desk-unscripted" type="submit" name="intent" value="check" formnovalidate>
      Check
    </button>
  );
}

/** Answers the script with a part of a page. */
export function fragment(c: Context, part: VNode): Response {
  return c.html(renderToString(part));
}

interface PagerProps {
  /** Up to and including the `?` or `&` that the page's number follows. */
  readonly place: string;
  readonly page: number;
  readonly pages: number;
}

export function Pager({ place, page, pages }: PagerProps): VNode | null {
  if (pages === 1) return null;
  return (
    <nav class="row" aria-label="Pages">
      {page > 1 && (
        <Link class="button" to={`${place}page=${page - 1}`}>
          Previous page
        </Link>
      )}
      <span>
        Page {page} of {pages}
      </span>
      {page < pages && (
        <Link class="button" to={`${place}page=${page + 1}`}>
          Next page
        </Link>
      )}
    </nav>
  );
}

/** A moment as the publisher's clock showed it. */
export function Moment({ at, timeZone }: { readonly at: string; readonly timeZone: string }): VNode {
  const text = new Date(at).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short', timeZone });
  return <time dateTime={at}>{text}</time>;
}
