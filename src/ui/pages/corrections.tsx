import type { ComponentChildren, VNode } from 'preact';
import type { Text } from '../../core/message.ts';
import { enumerated, joined, message } from '../../core/message.ts';
import type { Refusal } from '../../core/refusal.ts';
import { RULES } from '../../games/parts.ts';
import { GAMES, type Puzzle } from '../../games/registry.ts';
import { SLOTS, slotId } from '../../games/slots.ts';
import { slotName } from '../../language/names.ts';
import { say, worded } from '../../language/say.ts';
import { linkTo, Say } from '../kit/say.tsx';
import { Contact, emailOf } from '../layout/contact.tsx';
import type { Site } from '../layout/site.ts';
import { PAGES } from '../registry.ts';
import { Page } from './page.tsx';

export const REPORT_FIELDS = ['date', 'slot', 'attempt', 'earlier', 'settings', 'step', 'replyTo', 'form'] as const;
type FieldName = (typeof REPORT_FIELDS)[number];

/** What the form holds. `settings` has the names of the ticked ones, with commas between. */
export type ReportFields = Readonly<Record<FieldName, string>>;

const SUMMARIES = {
  valid: 'replay.valid',
  untrue: 'replay.untrue',
  rearranged: 'replay.rearranged',
  refused: 'replay.refused',
} as const;

interface ShownReplay {
  readonly outcome: keyof typeof SUMMARIES;
  readonly message?: Text;
  readonly settings: readonly string[];
  readonly earlier: readonly string[];
}

/** A replay as both the reader and the editor are told of it. */
export function replayInWords(
  game: Puzzle['game'] | undefined,
  replay: ShownReplay,
): Record<'summary' | 'message' | 'settings' | 'earlier', string> {
  const switches = (game && RULES.of(game).switches) ?? [];
  return {
    summary: say(SUMMARIES[replay.outcome]),
    message: worded(replay.message ?? message('replay.rulesChanged')),
    settings: worded(
      enumerated(replay.settings.map((name) => switches.find((known) => known.name === name)?.label ?? name)),
    ),
    earlier: replay.earlier.join('\n'),
  };
}

function frame(): Record<'title' | 'description' | 'path', string> {
  return { title: say('menu.corrections'), description: say('corrections.description'), path: 'corrections' };
}

interface FormProps {
  readonly site: Site;
  readonly fields: ReportFields;
  /** The most characters in each field that has a limit. */
  readonly limits: Partial<Record<FieldName, number>>;
  /** Why the report was not taken. Its code is the name of a field, if one is at fault. */
  readonly refusal?: Refusal;
}

export function CorrectionFormPage({ site, ...form }: FormProps): VNode {
  return (
    <Page site={site} {...frame()}>
      <p>
        <Say id="corrections.introduction" values={{ updates: linkTo(`${site.base}updates`) }} />
      </p>
      <ReportForm site={site} {...form} />
      {site.contact && (
        <p>
          <Say id="corrections.alsoWrite" values={{ contact: <Contact contact={site.contact} /> }} />
        </p>
      )}
    </Page>
  );
}

function Field({ label, help, children }: { label: string; help?: string; children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is passed in as the child.
    <label class="field">
      <span>{label}</span>
      {children}
      {help && <small>{help}</small>}
    </label>
  );
}

function ReportForm({ site, fields, limits, refusal }: FormProps): VNode {
  const control = (name: FieldName): object => ({
    name,
    value: fields[name],
    maxLength: limits[name],
    ...(refusal?.code === name && { autofocus: true, 'aria-invalid': true, 'aria-describedby': 'refusal' }),
  });
  return (
    <form class="card stack" method="post" action={`${site.base}corrections`}>
      {refusal && (
        <p id="refusal" class="notice bad" role="alert">
          {say('corrections.notSent', { reason: refusal.message })}
        </p>
      )}
      <div class="grid">
        <Field label={say('corrections.puzzle')}>
          <select {...control('slot')} required>
            <option value="">{say('corrections.choose')}</option>
            {SLOTS.map((slot) => (
              <option key={slotId(slot)} value={slotId(slot)}>
                {slotName(slot)}
              </option>
            ))}
          </select>
        </Field>
        <Field label={say('corrections.date')}>
          <input {...control('date')} type="date" required />
        </Field>
      </div>
      <Field
        label={say('corrections.attempt')}
        help={say('corrections.attemptHelp', {
          examples: joined(
            GAMES.map(({ id, name }) =>
              message('corrections.attemptExample', { game: name, move: PAGES.of(id).exampleMove }),
            ),
          ),
        })}
      >
        <input {...control('attempt')} required autocomplete="off" autocapitalize="off" spellcheck={false} />
      </Field>
      <Field label={say('corrections.step')}>
        <textarea {...control('step')} rows={4} />
      </Field>
      <Field label={say('corrections.earlier')} help={say('corrections.earlierHelp')}>
        <textarea {...control('earlier')} rows={2} autocapitalize="off" spellcheck={false} />
      </Field>
      {GAMES.map(({ id, name }) => ({ game: id, name, switches: RULES.of(id).switches })).map(
        ({ game, name, switches }) =>
          switches && (
            <fieldset key={game}>
              <legend>{say('corrections.settingsOfGame', { game: name })}</legend>
              <div class="row">
                {switches.map((setting) => (
                  <label key={setting.name}>
                    <input
                      type="checkbox"
                      name="settings"
                      value={setting.name}
                      checked={fields.settings.split(',').includes(setting.name)}
                    />{' '}
                    {worded(setting.label)}
                  </label>
                ))}
              </div>
            </fieldset>
          ),
      )}
      <Field label={say('corrections.email')} help={say('corrections.emailHelp')}>
        <input {...control('replyTo')} type="email" autocomplete="email" />
      </Field>
      <input {...control('form')} type="hidden" />
      <button type="submit" class="button primary">
        {say('corrections.send')}
      </button>
    </form>
  );
}

interface ReceiptProps {
  readonly site: Site;
  readonly fields: ReportFields;
  readonly puzzleName: string;
  /** Where the puzzle is played, below the base. */
  readonly puzzlePath: string;
  readonly game: Puzzle['game'];
  readonly replay: ShownReplay;
}

export function CorrectionReceiptPage({ site, fields, puzzleName, puzzlePath, game, replay }: ReceiptProps): VNode {
  const { summary, message: verdict, settings, earlier } = replayInWords(game, replay);
  return (
    <Page site={site} title={say('corrections.thanks')} lede={say('corrections.received')}>
      <div class={`notice ${replay.outcome === 'valid' ? 'good' : 'warn'}`} role="status">
        <p>
          <strong>{summary}</strong>
        </p>
        <p>{verdict}</p>
      </div>
      <dl class="terms">
        {[
          [say('corrections.puzzle'), puzzleName],
          [say('corrections.settings'), settings],
          [say('corrections.entered'), fields.attempt],
          [say('corrections.before'), earlier],
          [say('corrections.disputed'), fields.step],
          [say('corrections.replyTo'), fields.replyTo],
        ]
          .filter(([, text]) => text.trim())
          .map(([term, text]) => (
            <>
              <dt>{term}</dt>
              <dd class="typed">{text}</dd>
            </>
          ))}
      </dl>
      <p class="row">
        <a class="button primary" href={site.base + puzzlePath}>
          {say('corrections.back')}
        </a>
        <a href={`${site.base}method`}>{say('corrections.howJudged')}</a>
      </p>
    </Page>
  );
}

/** For an export, which has no server to take a form. The `pages` script fills in the puzzle and the attempt. */
export function CorrectionByMailPage({ site }: { readonly site: Site }): VNode {
  const { contact, base } = site;
  const email = contact && emailOf(contact);
  return (
    <Page site={site} {...frame()}>
      {contact ? (
        <p>
          <Say id="corrections.writeTo" values={{ contact: <Contact contact={contact} /> }} />
        </p>
      ) : (
        <p class="notice">{say('corrections.noAddress')}</p>
      )}
      {contact && (
        <div id="report" class="card stack" data-subject={say('letter.subject', { puzzle: '{puzzle}' })} hidden>
          <Field label={say('corrections.report')}>
            <textarea rows={6}>{letterToFillIn()}</textarea>
          </Field>
          {email && (
            <a class="button primary" href={`mailto:${email}`}>
              {say('corrections.sendByEmail')}
            </a>
          )}
        </div>
      )}
      <p>
        <Say id="corrections.noteAppears" values={{ updates: linkTo(`${base}updates`) }} />
      </p>
    </Page>
  );
}

/** The script puts the address's values in place of the names in braces. */
function letterToFillIn(): string {
  return [
    say('letter.puzzle', { puzzle: '{puzzle}' }),
    say('letter.attempt', { attempt: '{attempt}' }),
    say('letter.earlier', { moves: '{earlier}' }),
    say('letter.settings', { settings: '{settings}' }),
    say('letter.step'),
  ].join('\n');
}
