import { type Context, Hono } from 'hono';
import type { VNode } from 'preact';
import type { Refusal } from '../../../core/refusal.ts';
import { partsOf, saveBrand } from '../../../publishing/brand/store.ts';
import { optionVersion, readOptions } from '../../../publishing/options.ts';
import type { Routes, ServerContext } from '../../context.ts';
import { readForm, textOf } from '../form.ts';
import { deskPage, Form, finish } from '../frame.tsx';
import { CheckButton, Conflict, fragment, Heading, Preview } from '../parts.tsx';
import { BrandFields } from './fields.tsx';
import { BrandPreview, correctionsOf } from './preview.tsx';
import { readBrand, type Typed, typedFrom, typedIn } from './read.ts';

interface Echo {
  readonly typed: Typed;
  /** The version that it was typed against. */
  readonly basedOn: string;
  readonly refusal?: Refusal;
}

function usualNameOf({ site }: ServerContext): string {
  return site.brand?.usualName ?? site.name;
}

async function previewOf(context: ServerContext, typed: Typed): Promise<VNode> {
  return (
    <BrandPreview {...(await readBrand(context, typed))} root={context.site.root} usualName={usualNameOf(context)} />
  );
}

async function brandPage(context: ServerContext, c: Context, echo?: Echo): Promise<Response> {
  const { brand } = await readOptions(context);
  const version = optionVersion(brand);
  const typed = echo?.typed ?? typedFrom(brand);
  const saved = partsOf(brand).join(', ');
  return deskPage(
    context,
    c,
    { title: 'Brand', tab: 'Brand', refusal: echo?.refusal },
    <>
      <Heading title="Brand">
        {saved && (
          <Form to="/brand/reset" values={{ version }}>
            <button class="button small" type="submit" data-confirm="Remove the name, pictures, colors and link?">
              Reset the brand
            </button>
          </Form>
        )}
      </Heading>
      {echo && echo.basedOn !== version && (
        <Conflict>
          <p>{saved ? `A brand with ${saved}.` : 'No brand.'}</p>
        </Conflict>
      )}
      <div class="desk-columns desk-brand">
        <Form to="/brand" class="stack" preview="/brand/preview" values={{ version }} hasFile keepsText>
          <BrandFields typed={typed} usualName={usualNameOf(context)} />
          <div class="row">
            <CheckButton />
            <button class="button primary" type="submit" name="intent" value="save">
              Save
            </button>
          </div>
        </Form>
        <Preview>{await previewOf(context, typed)}</Preview>
      </div>
    </>,
  );
}

export function brandDeskRoutes(context: ServerContext): Routes {
  const routes: Routes = new Hono();
  routes.get('/brand', (c) => brandPage(context, c));
  routes.post('/brand/preview', async (c) => fragment(c, await previewOf(context, await typedIn(await readForm(c)))));

  routes.post('/brand/reset', async (c) => {
    const refusal = await saveBrand(context, {}, [], textOf(await readForm(c), 'version'));
    return finish(context, c, refusal ?? 'The brand is reset.', '/brand');
  });

  return routes.post('/brand', async (c) => {
    const form = await readForm(c);
    const echo = { typed: await typedIn(form), basedOn: textOf(form, 'version') };
    if (textOf(form, 'intent') === 'check') return brandPage(context, c, echo);
    const { brand, logos, refusals } = await readBrand(context, echo.typed);
    const pictures = Object.values(logos).filter(Boolean);
    const refusal = refusals[0] ?? (await saveBrand(context, brand, pictures, echo.basedOn));
    if (refusal) return brandPage(context, c, { ...echo, refusal });
    const notes = correctionsOf(brand).length > 0 ? ' The preview says what was corrected.' : '';
    return finish(context, c, `The brand is saved, and on the site.${notes}`, '/brand');
  });
}
