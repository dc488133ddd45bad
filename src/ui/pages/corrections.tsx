import type { ComponentChildren, VNode } from 'preact';
import type { Text } from '../../core/message.ts';
import type { Refusal } from '../../core/refusal.ts';
import { RULES } from '../../games/parts.ts';
import { GAMES, type Puzzle } from '../../games/registry.ts';
import { SLOTS, slotId } from '../../games/slots.ts';
import { slotName } from '../../language/names.ts';
import { worded } from '../../language/say.ts';
import { Contact, emailOf } from '../layout/contact.tsx';
import type { Site } from '../layout/site.ts';
import { Page } from './page.tsx';

export const REPORT_FIELDS = ['date', 'slot', 'attempt', 'earlier', 'settings', 'step', 'replyTo', 'form'] as const;
type FieldName = (typeof REPORT_FIELDS)[number];

/** What the form holds. `settings` has the names of the ticked ones, with commas between. */
export type ReportFields = Readonly<Record<FieldName, string>>;

const SUMMARIES = {
  valid: 'This is valid.',
  untrue: 'This is not a true equation.',
  rearranged: 'This repeats an earlier entry, in the same or another order.',
  refused: 'The rules refuse this.',
};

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
    summary: SUMMARIES[replay.outcome],
    message: worded(replay.message ?? 'The rules have changed since, and now judge it otherwise.'),
    settings: replay.settings
      .map((name) => switches.find((known) => known.name === name)?.label ?? name)
      .map(worded)
      .join(', '),
    earlier: replay.earlier.join('\n'),
  };
}

const FRAME = {
  title: 'Corrections',
  description: 'Do you think that a puzzle or a verdict is wrong? Tell the editor.',
  path: 'corrections',
};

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
    <Page site={site} {...FRAME}>
      <p>
        What you entered is replayed under the game’s own rules, and you and the editor both see the result. If a puzzle
        changes, a note appears under <a href={`${site.base}updates`}>Updates</a>.
      </p>
      <ReportForm site={site} {...form} />
      {site.contact && (
        <p>
          You can also write to <Contact contact={site.contact} />.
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
          Your report has not been sent. {worded(refusal.message)}
        </p>
      )}
      <div class="grid">
        <Field label="Puzzle">
          <select {...control('slot')} required>
            <option value="">Choose…</option>
            {SLOTS.map((slot) => (
              <option key={slotId(slot)} value={slotId(slot)}>
                {slotName(slot)}
              </option>
            ))}
          </select>
        </Field>
        <Field label="Date">
          <input {...control('date')} type="date" required />
        </Field>
      </div>
      <Field label="What you entered" help="Such as 9 × (7 − 2) in Tiles, (1 + 4) × 6 in Guess, or 3, 9, 2 in Blanks.">
        <input {...control('attempt')} required autocomplete="off" autocapitalize="off" spellcheck={false} />
      </Field>
      <Field label="Which step do you dispute, and why?">
        <textarea {...control('step')} rows={4} />
      </Field>
      <Field label="Earlier finds or guesses (optional)" help="One on each line, in the order that you played them.">
        <textarea {...control('earlier')} rows={2} autocapitalize="off" spellcheck={false} />
      </Field>
      {GAMES.map(({ id, name }) => ({ game: id, name, switches: RULES.of(id).switches })).map(
        ({ game, name, switches }) =>
          switches && (
            <fieldset key={game}>
              <legend>Your settings, if it was {worded(name)}</legend>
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
      <Field label="Email for a reply (optional)" help="Only the editor sees it.">
        <input {...control('replyTo')} type="email" autocomplete="email" />
      </Field>
      <input {...control('form')} type="hidden" />
      <button type="submit" class="button primary">
        Send report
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
  const { summary, message, settings, earlier } = replayInWords(game, replay);
  return (
    <Page site={site} title="Thank you" lede="Your report is with the editor, along with this result of the replay.">
      <div class={`notice ${replay.outcome === 'valid' ? 'good' : 'warn'}`} role="status">
        <p>
          <strong>{summary}</strong>
        </p>
        <p>{message}</p>
      </div>
      <dl class="terms">
        {Object.entries({
          Puzzle: puzzleName,
          Settings: settings,
          'You entered': fields.attempt,
          'Before that': earlier,
          'You dispute': fields.step,
          'Reply to': fields.replyTo,
        })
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
          Back to the puzzle
        </a>
        <a href={`${site.base}method`}>How answers are judged</a>
      </p>
    </Page>
  );
}

/** For an export, which has no server to take a form. The `pages` script fills in the puzzle and the attempt. */
export function CorrectionByMailPage({ site }: { readonly site: Site }): VNode {
  const { contact, base } = site;
  const email = contact && emailOf(contact);
  return (
    <Page site={site} {...FRAME}>
      {contact ? (
        <p>
          Write to <Contact contact={contact} />, and say which puzzle it was, what you entered and which step you
          dispute.
        </p>
      ) : (
        <p class="notice">The publisher of this site has not given an address for corrections.</p>
      )}
      {contact && (
        <div id="report" class="card stack" hidden>
          <Field label="Your report">
            <textarea rows={6} />
          </Field>
          {email && (
            <a class="button primary" href={`mailto:${email}`}>
              Send by email
            </a>
          )}
        </div>
      )}
      <p>
        If a puzzle changes, a note appears under <a href={`${base}updates`}>Updates</a>.
      </p>
    </Page>
  );
}
