import { type Context, Hono } from 'hono';
import { isRefusal, type Refusal } from '../../../core/refusal.ts';
import { optionVersion, readOptions, setOption } from '../../../publishing/options.ts';
import type { Routes, ServerContext } from '../../context.ts';
import { readForm, textOf } from '../form.ts';
import { deskPage, Form, finish } from '../frame.tsx';
import { Heading } from '../parts.tsx';
import { EMBEDDING_SECTION } from './embedding.tsx';
import { LANGUAGES_SECTION } from './languages.tsx';
import type { Section } from './section.ts';
import { AUDIENCE_SECTION, GROUPS_SECTION } from './switches.tsx';

const SECTIONS: readonly Section[] = [LANGUAGES_SECTION, GROUPS_SECTION, AUDIENCE_SECTION, EMBEDDING_SECTION];

interface Refused {
  readonly section: Section;
  readonly refusal: Refusal;
  readonly typed: FormData;
}

async function settingsPage(context: ServerContext, c: Context, refused?: Refused): Promise<Response> {
  const options = await readOptions(context);
  return deskPage(
    context,
    c,
    { title: 'Settings', tab: 'Settings', refusal: refused?.refusal },
    <>
      <Heading title="Settings" />
      <div class="desk-columns">
        {SECTIONS.map((section) => {
          const { name, title } = section;
          const typed = refused?.section === section ? refused.typed : undefined;
          // After a conflict, which the editor has been told of, the form edits the present version.
          const version =
            typed && refused?.refusal.code !== 'changed' ? textOf(typed, 'version') : optionVersion(options[name]);
          return (
            <Form key={name} id={name} to={`/settings/${name}`} class="card stack" values={{ version }}>
              <h2>{title}</h2>
              {section.fields(options[name], typed)}
              <div class="row">
                <button class="button primary" type="submit" aria-label={`Save: ${title}`}>
                  Save
                </button>
              </div>
            </Form>
          );
        })}
      </div>
    </>,
  );
}

export function settingsRoutes(context: ServerContext): Routes {
  const routes: Routes = new Hono();
  routes.get('/settings', (c) => settingsPage(context, c));
  for (const section of SECTIONS) {
    routes.post(`/settings/${section.name}`, async (c) => {
      const typed = await readForm(c);
      const chosen = section.read(typed);
      if (isRefusal(chosen)) return settingsPage(context, c, { section, typed, refusal: chosen });
      const summary = section.summary(chosen);
      const refusal = await setOption(context, section.name, chosen, { summary, version: textOf(typed, 'version') });
      return refusal
        ? settingsPage(context, c, { section, typed, refusal })
        : finish(context, c, `${summary}.`, '/settings');
    });
  }
  return routes;
}
