import AxeBuilder from '@axe-core/playwright';
import { expect, type Page, test } from '@playwright/test';
import { makeFragment } from '../../src/formats/link.ts';
import type { Draft } from '../../src/game/fields.ts';
import { startSite, type TestSite } from './site.ts';

export const SMALL_PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

export const TILES = { game: 'tiles', tiles: '2,3,5,7,8,9,12', center: '9', target: '24' };
export const GUESS = { game: 'guess', answer: '(1+2)*7' };
export const STANDARD = { game: 'blanks', level: 'standard', equation: '_*_+_=67' };
export const MASTER = { game: 'blanks', level: 'master', equation: '_*_=4', choices: '1/2, 1, 8, sqrt(2), sqrt(8)' };

/** Runs a site for the tests of one file. Returns the way to open a game there: a path, or a puzzle as a shared link. */
export function useGames(puzzles: object[] = []) {
  let site: TestSite;
  test.use({ serviceWorkers: 'block' });
  test.beforeAll(async () => {
    site = await startSite({ puzzles });
  });
  test.afterAll(() => site.stop());

  return async (page: Page, game: string | Draft) => {
    await page.goto('about:blank');
    await page.goto(site.url + (typeof game === 'string' ? game : `play#${makeFragment(game)}`));
    await expect(verdict(page)).toBeAttached();
  };
}

export const verdict = (page: Page) => page.getByRole('status');
export const finds = (page: Page) => page.getByRole('list', { name: 'Found' }).getByRole('listitem');
export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

/** There while a board is loading the code that reads what is typed. */
export const HELD_KEYS = 'body:has(.play-board) > .stand-in';

export async function submit(page: Page, move: string) {
  await page.keyboard.type(move);
  await page.keyboard.press('Enter');
  await expect(page.locator(HELD_KEYS)).toHaveCount(0);
}

/** Taps keys and tiles by name, whatever is said of them after a comma ("9, center"). */
export async function tap(page: Page, ...names: string[]) {
  for (const name of names) {
    await button(page, new RegExp(`^${name.replace(/[+^()]/g, '\\$&')}(,|$)`)).tap();
  }
}

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { 'target-size': { enabled: true } } })
    .analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}
