import { type Context, Hono } from 'hono';
import type { VNode } from 'preact';
import { isRefusal, type Refusal, refuse } from '../../core/refusal.ts';
import { worded } from '../../language/say.ts';
import { checkWalkthrough } from '../../publishing/walkthroughs/check.ts';
import { findWalkthrough, visibleWalkthrough } from '../../publishing/walkthroughs/read.ts';
import type { Walkthrough, WalkthroughText } from '../../publishing/walkthroughs/walkthrough.ts';
import { readText, removeWalkthrough, saveWalkthrough, TEXT_LIMITS } from '../../publishing/walkthroughs/write.ts';
import type { Routes, ServerContext } from '../context.ts';
import { WalkthroughArticle } from '../walkthroughs/article.tsx';
import { Claims } from '../walkthroughs/claims.tsx';
import { readForm, textOf } from './form.ts';
import { deskPage, Form, finish } from './frame.tsx';
import { CheckButton, Conflict, fragment, Heading, Preview, Remarks } from './parts.tsx';
import { StatusBadge } from './walkthroughs.tsx';

function typedText(form: FormData): WalkthroughText {
  const [title, body, solutions] = ['title', 'body', 'solutions'].map((name) => textOf(form, name));
  return { title, body, solutions, aiAssisted: form.has('ai-assisted') };
}

/** The check's findings, above the article as readers would see it. */
async function articlePreview(context: ServerContext, walkthrough: Walkthrough): Promise<VNode> {
  const text = readText(walkthrough);
  const check = isRefusal(text) ? text : await checkWalkthrough(context, walkthrough.puzzle, text);
  if (isRefusal(check)) return <p class="notice bad verdict">{worded(check.message)}</p>;
  return (
    <>
      {check.problems.length > 0 ? (
        <div class="notice bad verdict">
          <b>It cannot be published.</b> <Remarks tone="bad" of={check.problems} />
        </div>
      ) : (
        <p class="notice good verdict">
          <b>Ready to publish.</b> Every solution is listed, and nothing that was checked is untrue.
        </p>
      )}
      <Claims title="Checked, and true" claims={check.checked} open />
      <Claims title="Not checked, so read these yourself" claims={check.unchecked} open />
      <WalkthroughArticle walkthrough={walkthrough} heading="h2" />
    </>
  );
}

function Fields({
  walkthrough: { title, body, solutions, aiAssisted, ability },
}: {
  readonly walkthrough: Walkthrough;
}): VNode {
  return (
    <>
      <label class="field">
        <span>Title</span>
        <input name="title" value={title} maxLength={TEXT_LIMITS.title} required />
      </label>
      <div class="field">
        <label for="body">Text</label>
        <textarea id="body" name="body" rows={16} aria-describedby="body-help" value={body} />
        <small id="body-help">
          Markdown. Write sums as they are, such as 5 * 8 + 7 = 47 or sqrt(2): the preview lists those that were
          checked. Use single letters for unknowns, and != for what is not equal.
        </small>
      </div>
      <div class="field">
        <label for="solutions">Solutions</label>
        <textarea id="solutions" name="solutions" rows={4} aria-describedby="solutions-help" value={solutions} />
        <small id="solutions-help">One a line, such as {ability.exampleSolution}.</small>
      </div>
      <div>
        <label>
          <input type="checkbox" name="ai-assisted" checked={aiAssisted} /> An AI assistant helped with this text
        </label>
      </div>
    </>
  );
}

function TextCopy({ text: { title, body, solutions } }: { readonly text: WalkthroughText }): VNode {
  return (
    <textarea aria-label="The text, to copy from" rows={8} readOnly value={[title, body, solutions].join('\n\n')} />
  );
}

function removedPage(context: ServerContext, c: Context, text: WalkthroughText): Promise<Response> {
  const refusal = refuse('removed', 'The walkthrough was removed meanwhile, so nothing was saved.');
  return deskPage(
    context,
    c,
    { title: text.title, tab: 'Walkthroughs', refusal },
    <>
      <Heading title="A removed walkthrough" />
      <p>Copy what you typed, and start another walkthrough of the same puzzle.</p>
      <div class="field">
        <TextCopy text={text} />
      </div>
    </>,
  );
}

/** The stored walkthrough, or else what a form has made of it. */
async function editorPage(
  context: ServerContext,
  c: Context,
  slug: string,
  form?: FormData,
  refusal?: Refusal,
): Promise<Response> {
  const stored = await findWalkthrough(context, slug);
  if (!stored) return form ? removedPage(context, c, typedText(form)) : c.notFound();
  const { status, version } = stored;
  const walkthrough = { ...stored, ...(form && typedText(form)) };
  const basedOn = form && textOf(form, 'version');
  const place = `/walkthroughs/${slug}`;
  const isVisible = (await visibleWalkthrough(context, slug)) !== undefined;
  return deskPage(
    context,
    c,
    { title: walkthrough.title, tab: 'Walkthroughs', refusal },
    <>
      <Heading title="Edit a walkthrough">
        <StatusBadge status={status} isVisible={isVisible} />
        {isVisible && <a href={`${context.site.base}walkthroughs/${slug}`}>See it on the site</a>}
      </Heading>
      {basedOn && basedOn !== version && (
        <Conflict>
          <div class="field">
            <TextCopy text={stored} />
          </div>
        </Conflict>
      )}
      <div class="desk-columns">
        <Form to={place} class="stack" preview={`${place}/preview`} values={{ version }} keepsText>
          <Fields walkthrough={walkthrough} />
          <div class="row">
            <CheckButton />
            <button class="button primary" type="submit" name="intent" value="published">
              {status === 'published' ? 'Publish the changes' : 'Publish'}
            </button>
            <button
              class="button"
              type="submit"
              name="intent"
              value="draft"
              data-confirm={status === 'published' ? 'Take it off the site, and keep it as a draft?' : undefined}
            >
              {status === 'published' ? 'Take it off the site' : 'Save the draft'}
            </button>
            <button
              class="button quiet danger"
              type="submit"
              name="intent"
              value="remove"
              formnovalidate
              data-confirm="Remove this walkthrough?"
            >
              Remove
            </button>
          </div>
        </Form>
        <Preview>{await articlePreview(context, walkthrough)}</Preview>
      </div>
    </>,
  );
}

export function walkthroughEditorRoutes(context: ServerContext): Routes {
  const routes: Routes = new Hono();

  routes.get('/walkthroughs/:slug', (c) => editorPage(context, c, c.req.param('slug')));

  routes.post('/walkthroughs/:slug/preview', async (c) => {
    const stored = await findWalkthrough(context, c.req.param('slug'));
    if (!stored) return c.notFound();
    return fragment(c, await articlePreview(context, { ...stored, ...typedText(await readForm(c)) }));
  });

  return routes.post('/walkthroughs/:slug', async (c) => {
    const slug = c.req.param('slug');
    const form = await readForm(c);
    const [intent, basedOn] = [textOf(form, 'intent'), textOf(form, 'version')];
    if (intent === 'remove') {
      const refusal = await removeWalkthrough(context, slug, basedOn);
      return refusal ? editorPage(context, c, slug, form, refusal) : finish(context, c, 'Removed.', '/walkthroughs');
    }
    if (intent !== 'published' && intent !== 'draft') return editorPage(context, c, slug, form);
    const refusal = await saveWalkthrough(context, slug, typedText(form), intent, basedOn);
    if (refusal) return editorPage(context, c, slug, form, refusal);
    return finish(context, c, intent === 'published' ? 'Published.' : 'Saved as a draft.', `/walkthroughs/${slug}`);
  });
}
