import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { LANGUAGES } from '../../src/language/languages.ts';
import { buildInPseudoLanguage, textsOf } from '../support/pseudo-language.ts';
import type { TestSite } from '../support/site.ts';
import { startWalkedSite, TYPED, walk } from '../support/walk.ts';

const SITE_NAME = 'Numbers';

const namesOf = (part: object, dates: Date[]) => dates.map((date) => date.toLocaleDateString('en-US', part));
const MONTHS = namesOf(
  { month: 'long' },
  Array.from({ length: 12 }, (_, month) => new Date(2031, month)),
);
const WEEKDAYS = namesOf(
  { weekday: 'long' },
  Array.from({ length: 7 }, (_, day) => new Date(2031, 0, day)),
);

/** Words that are rightly not messages. */
const ALLOWED = new Set([
  SITE_NAME,
  TYPED,
  ...[...MONTHS, ...WEEKDAYS].flatMap((name) => [name, name.slice(0, 3), name.slice(0, 2)]),
  ...['UTC', 'AM', 'PM'],
  ...LANGUAGES.flatMap(({ name }) => name.match(/[a-z]+/gi) ?? []),
  // What is typed for an operator.
  ...['sqrt', 'mod'],
]);
const ADDRESS_OR_CODE = /https?:\S+|127\.0\.0\.1\S+|(\w{4}-){6}\w{4}|[A-Z\d]{5}-[A-Z\d]{5}/g;

let folder: string;
let site: TestSite;

test.use({ serviceWorkers: 'block' });

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'reckon-pseudo-'));
  const program = await buildInPseudoLanguage(folder);
  site = await startWalkedSite({ program, env: { RECKON_SITE_NAME: SITE_NAME } });
});

test.afterAll(async () => {
  await site?.stop();
  rmSync(folder, { recursive: true });
});

const isEnglish = (text: string) =>
  text
    .replace(ADDRESS_OR_CODE, '')
    .match(/[a-z]{2,}/gi)
    ?.some((word) => !ALLOWED.has(word));

walk({
  site: () => site,
  async inspect(page, stop) {
    const texts = await textsOf(page);
    expect(texts.join(), 'the pseudo-language').toMatch(/[áéíó]/);
    expect.soft([...new Set(texts.filter(isEnglish))], `English in ${stop}`).toEqual([]);
  },
});
