import './notation.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { orThrow } from '../../core/refusal.ts';
import { addDays } from '../../formats/dates.ts';
import { currentLanguage } from '../../language/current.ts';
import { inFigures, longDate } from '../../language/dates.ts';
import { chooseNotation, currentNotation, NOTATION_KEY, type Notation } from '../../language/notation.ts';
import { grouped } from '../../language/numbers.ts';
import { say } from '../../language/say.ts';
import type { Equation } from '../../math/expression.ts';
import { parseSides } from '../../math/parse.ts';
import { MonthGrid } from '../../ui/kit/month-grid.tsx';
import { Mathematics } from '../../ui/math/mathematics.tsx';
import { useApp } from '../app/context.ts';

type Part = keyof Notation;

interface Setting {
  readonly part: Part;
  readonly label: string;
  readonly values: readonly string[];
  /** How a value looks. */
  readonly example: (value: string) => string;
}

const EXAMPLE_EQUATION = '2.5 × 8 ÷ 4 = 5';
const EXAMPLE_NUMBER = 1234567.5;
/** Its day cannot be taken for a month. */
const EXAMPLE_DATE = '2030-12-31';
const A_SUNDAY = '2030-12-01';

function settings(): Setting[] {
  const inWords = new Date(EXAMPLE_DATE).toLocaleDateString(currentLanguage().locale, {
    dateStyle: 'long',
    timeZone: 'UTC',
  });
  return [
    { part: 'times', label: say('notation.times'), values: ['×', '·'], example: (sign) => `6 ${sign} 4` },
    { part: 'divide', label: say('notation.divide'), values: ['÷', ':'], example: (sign) => `8 ${sign} 2` },
    { part: 'decimal', label: say('notation.decimal'), values: ['.', ','], example: (mark) => `0${mark}25` },
    {
      part: 'group',
      label: say('notation.group'),
      values: [',', '.', '\u202f', '’', ''],
      example: (mark) => ['1', '234', '567'].join(mark),
    },
    {
      part: 'dates',
      label: say('notation.dates'),
      values: ['D/M/Y', 'D.M.Y', 'M/D/Y', 'Y-M-D'],
      example: (pattern) => (pattern ? inFigures(EXAMPLE_DATE, pattern) : inWords),
    },
    {
      part: 'firstDay',
      label: say('notation.firstDay'),
      values: ['1', '6', '0'],
      example: (day) => longDate(addDays(A_SUNDAY, Number(day)), { weekday: 'long' }),
    },
  ];
}

/** Where a visitor sets a notation apart from the language's. Each choice is kept at once. */
export function NotationPage(): VNode {
  const { storage, site } = useApp();
  const [kept, setKept] = useState(() => storage.texts.read(NOTATION_KEY) ?? '');

  function keep(choices: string): void {
    if (choices) storage.texts.write(NOTATION_KEY, choices);
    else storage.texts.remove(NOTATION_KEY);
    chooseNotation(choices);
    setKept(choices);
  }

  function choose(part: Part, value: string | undefined): void {
    // Another tab may have chosen something else meanwhile.
    const choices = new URLSearchParams(storage.texts.read(NOTATION_KEY));
    if (value === undefined) choices.delete(part);
    else choices.set(part, value);
    keep(`${choices}`);
  }

  return (
    <div class="page notation stack">
      <h1>{say('title.notation')}</h1>
      <p class="lede">{say('notation.lede')}</p>
      <div class="notation-fields">
        {settings().map((setting) => (
          <Field
            key={setting.part}
            {...setting}
            chosen={new URLSearchParams(kept).get(setting.part)}
            onChoose={choose}
          />
        ))}
      </div>
      <p role="status" class="muted">
        {say(kept ? 'notation.kept' : 'notation.followsLanguage')}
      </p>
      <p class="row">
        <button
          type="button"
          class="button primary"
          onClick={() => (history.length > 1 ? history.back() : location.assign(site.base))}
        >
          {say('notation.back')}
        </button>
        <button type="button" class="button" aria-disabled={!kept} onClick={() => keep('')}>
          {say('notation.reset')}
        </button>
      </p>
      <Preview />
    </div>
  );
}

interface FieldProps extends Setting {
  readonly chosen: string | null;
  readonly onChoose: (part: Part, value: string | undefined) => void;
}

function Field({ part, label, values, example, chosen, onChoose }: FieldProps): VNode {
  const usual: Notation = currentLanguage();
  // Where the chosen decimal mark is the language's grouping mark, a space groups.
  const automatic = part === 'group' && usual.group === currentNotation().decimal ? '\u202f' : `${usual[part] ?? ''}`;
  // In a line that runs from the right, the figures would change places.
  const inOrder = (value: string): string =>
    currentLanguage().dir === 'rtl' ? `\u2068${example(value)}\u2069` : example(value);
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={chosen === null ? -1 : values.indexOf(chosen)}
        onChange={(event) => onChoose(part, values[Number(event.currentTarget.value)])}
      >
        <option value={-1}>
          {/* A date in words leaves a phone no room for more. */}
          {part === 'dates' ? inOrder(automatic) : say('notation.automatic', { asWritten: inOrder(automatic) })}
        </option>
        {values.map((value, place) => (
          <option key={value} value={place} disabled={part === 'group' && value === currentNotation().decimal}>
            {inOrder(value)}
          </option>
        ))}
      </select>
    </label>
  );
}

function Preview(): VNode {
  const today = useApp().days.today();
  return (
    <section class="card notation-preview">
      <div class="stack">
        <h2 class="eyebrow">{say('notation.preview')}</h2>
        <p>
          <Mathematics of={orThrow(parseSides(EXAMPLE_EQUATION, { decimals: true })) as Equation} division="inline" />
        </p>
        <p>
          <bdi dir="ltr">{grouped(EXAMPLE_NUMBER)}</bdi>
        </p>
        <p>{longDate(today)}</p>
      </div>
      <table>
        <MonthGrid month={today.slice(0, 7)} day={(date) => Number(date.slice(8))} />
      </table>
    </section>
  );
}
