import { refuse } from '../../../core/refusal.ts';
import { listed } from '../../../language/english.ts';
import { ENGLISH, LANGUAGES, languageOf } from '../../../language/languages.ts';
import { textOf } from '../form.ts';
import type { Section } from './section.ts';

function englishName(code: string): string {
  return new Intl.DisplayNames(ENGLISH.locale, { type: 'language' }).of(code) ?? code;
}

export const LANGUAGES_SECTION: Section<'languages'> = {
  name: 'languages',
  title: 'Languages',
  fields: ({ own, hidden }, typed) => (
    <>
      <p class="muted">
        Visitors are offered their browser’s language. What you write is shown as you wrote it. The translations are
        model-made, and native speakers have not reviewed them yet.
      </p>
      <label class="field">
        <span>The site’s own language, which is always offered</span>
        <select name="own">
          {LANGUAGES.map(({ code }) => (
            <option key={code} value={code} selected={code === (typed ? textOf(typed, 'own') : own)}>
              {englishName(code)}
            </option>
          ))}
        </select>
      </label>
      <fieldset class="desk-choices">
        <legend>Offered</legend>
        {LANGUAGES.map(({ code }) => (
          <label key={code}>
            <input
              type="checkbox"
              name="offered"
              value={code}
              checked={typed ? typed.getAll('offered').includes(code) : !hidden.includes(code)}
            />{' '}
            {englishName(code)}
          </label>
        ))}
      </fieldset>
    </>
  ),
  read(form) {
    const own = textOf(form, 'own');
    if (!languageOf(own)) return refuse('language', 'Choose the site’s own language from the list.');
    const offered = [own, ...form.getAll('offered')];
    return { own, hidden: LANGUAGES.map(({ code }) => code).filter((code) => !offered.includes(code)) };
  },
  summary({ own, hidden }) {
    const others = LANGUAGES.map(({ code }) => code).filter((code) => code !== own && !hidden.includes(code));
    const offered = others.length > 0 ? `, and offered ${listed(others.map(englishName))}` : ' alone';
    return `Set the site in ${englishName(own)}${offered}`;
  },
};
