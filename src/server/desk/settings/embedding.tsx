import { isRefusal } from '../../../core/refusal.ts';
import { frameAncestors, parseEmbeddingSites } from '../../../publishing/embedding-sites.ts';
import { textOf } from '../form.ts';
import { Link } from '../parts.tsx';
import type { Section } from './section.ts';

export const EMBEDDING_SECTION: Section<'embedding'> = {
  name: 'embedding',
  title: 'Embedding',
  fields: ({ sites }, typed) => (
    <>
      <p class="muted">
        Any site may <Link to="/embed">embed your games</Link>, unless you list those that may. A name covers its{' '}
        <code>www</code> too, and <code>*.news.example</code> covers all that ends in it.
      </p>
      <label class="field">
        <span>Only these sites, one on each line</span>
        <textarea name="sites" rows={4} spellcheck={false} autocapitalize="off">
          {typed ? textOf(typed, 'sites') : sites.join('\n')}
        </textarea>
      </label>
      {sites.length > 0 && (
        <p class="muted">
          Games are sent with <code>frame-ancestors {frameAncestors(sites)}</code>
        </p>
      )}
    </>
  ),
  read(form) {
    const sites = parseEmbeddingSites(textOf(form, 'sites'));
    return isRefusal(sites) ? sites : { sites };
  },
  summary: ({ sites }) => (sites.length > 0 ? 'Let only the listed sites embed games' : 'Let any site embed games'),
};
