/*
 * A page from the server is cached by its path, so it comes in its language's notation. This puts it into the one that
 * the visitor chose. It touches only MathML, calendars, dates and what is marked `data-notated`: never an editor's text.
 */

type Marks = Readonly<Record<string, string>>;

const DAYS_IN_WEEK = 7;
const literally = (text: string): string => text.replace(/[.]/g, '\\.');

/** Text in one notation, in another. */
export function renotated(text: string, from: Marks, to: Marks): string {
  const group = to.group === to.decimal ? '\u202f' : to.group;
  const marks = new RegExp(`(?<=\\d)(?:(${literally(from.decimal)})(?=\\d)|${literally(from.group)}(?=\\d{3}))`, 'g');
  const numbers = text.replace(marks, (_, decimal) => (decimal ? to.decimal : group));
  const listed =
    to.decimal === ',' && /\d,\d/.test(numbers) ? numbers.replace(/(?<=\d)[,،] (?=[\d−√])/g, '; ') : numbers;
  // A colon that punctuates follows its word directly.
  const divide = from.divide === ':' ? /^:$|(?<=[ \u2066]):(?=\s)/g : from.divide;
  return listed.replaceAll(from.times, to.times).replaceAll(divide, to.divide);
}

function rewriteMathematics(from: Marks, to: Marks): void {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    const parent = text.parentElement as Element;
    if (!parent.closest('math, [data-notated]') || parent.closest('[data-as-written], .typed, kbd, code')) continue;
    text.data = renotated(text.data, from, to);
    // MathML would space a colon as punctuation.
    if (parent.matches('mo') && text.data === ':')
      for (const side of ['lspace', 'rspace']) parent.setAttribute(side, '0.22em');
  }
  for (const cell of document.querySelectorAll('[data-notated] [role=img][aria-label]')) {
    cell.setAttribute('aria-label', renotated(cell.getAttribute('aria-label') ?? '', from, to));
  }
}

function rewriteDates(pattern: string): void {
  for (const time of document.querySelectorAll('time')) {
    const parts = time.dateTime.slice(0, 10).split('-');
    time.textContent = pattern.replace(/[YMD]/g, (part) => parts['YMD'.indexOf(part)]);
  }
}

/** Makes a month's weeks begin some days later. */
function shiftWeeks(table: HTMLTableElement, days: number): void {
  const [head, ...weeks] = table.rows;
  head.append(...[...head.cells].slice(0, days));
  const cells = weeks.flatMap((week) => [...week.cells]);
  const emptyBefore = (cells.findIndex((cell) => cell.textContent) + DAYS_IN_WEEK - days) % DAYS_IN_WEEK;
  const month = [...Array<undefined>(emptyBefore), ...cells.filter((cell) => cell.textContent)];
  const [body] = table.tBodies;
  body.replaceChildren();
  for (let start = 0; start < month.length; start += DAYS_IN_WEEK) {
    const week = Array.from({ length: DAYS_IN_WEEK }, (_, day) => month[start + day] ?? document.createElement('td'));
    body.insertRow().append(...week);
  }
}

/** The layout says which notation the page is in, and the `site` script which parts the visitor chose. */
export function applyChosenNotation({ notation, chosenNotation }: DOMStringMap): void {
  if (!chosenNotation) return;
  const from = Object.fromEntries(new URLSearchParams(notation));
  const to = { ...from, ...Object.fromEntries(new URLSearchParams(chosenNotation)) };
  rewriteMathematics(from, to);
  if (to.dates) rewriteDates(to.dates);
  const days = (Number(to.firstDay) - Number(from.firstDay) + DAYS_IN_WEEK) % DAYS_IN_WEEK;
  if (days) for (const table of document.querySelectorAll<HTMLTableElement>('.calendar table')) shiftWeeks(table, days);
}
