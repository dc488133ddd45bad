import { expect, type Page, test } from '@playwright/test';
import {
  button,
  finds,
  GUESS,
  SMALL_PHONE,
  STANDARD,
  submit,
  TILES,
  tap,
  useGames,
  verdict,
} from '../support/games.ts';

const open = useGames([GUESS]);
const entry = (page: Page) => page.locator('.tiles-pieces');

/** Presses keys as a system does whose layout Playwright lacks. */
async function rawKeyboard(page: Page) {
  const session = await page.context().newCDPSession(page);
  const press = async (key: string, code: string, { text = key, modifiers = 0 } = {}) => {
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, text, modifiers });
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', key, code, modifiers });
  };
  const compose = async (result: string) => {
    await press('Dead', 'BracketLeft', { text: '' });
    await session.send('Input.imeSetComposition', { text: '^', selectionStart: 1, selectionEnd: 1 });
    await session.send('Input.insertText', { text: result });
  };
  return { press, compose };
}

test('a dead-key ^ registers once, however the system composes it', async ({ page }) => {
  await open(page, { ...TILES, level: 'impossible' });
  const { press, compose } = await rawKeyboard(page);
  const ways = [
    () => compose('²'),
    () => compose('^2'),
    () => compose('^').then(() => press('2', 'Digit2')),
    () => press('Dead', 'Backquote', { text: '' }).then(() => press('2', 'Digit2', { text: '^2' })),
    () => press('²', 'Backquote'),
  ];
  for (const raise of ways) {
    await page.keyboard.press('Escape');
    await page.keyboard.type('3');
    await button(page, 'Shuffle').focus();
    await raise();
    await expect(entry(page)).toHaveText('3^2');
    await expect(button(page, /used$/)).toHaveText(['2', '3']);
  }
});

test('AZERTY digits, AltGr, the number pad and paste each register once', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, TILES);
  const { press } = await rawKeyboard(page);
  await button(page, 'Shuffle').focus();
  await press('AltGraph', 'AltRight', { text: '' });
  await press('[', 'Digit5');
  await press('9', 'Digit9', { modifiers: 8 });
  await press('-', 'Digit6');
  await press('7', 'Numpad7');
  await press(']', 'Minus');
  await page.keyboard.press('NumpadMultiply');
  await page.evaluate(() => navigator.clipboard.writeText('１２ = 24\n'));
  await button(page, 'Shuffle').focus();
  await page.keyboard.press('ControlOrMeta+v');
  await expect(entry(page)).toHaveText('[9−7]×12=24');
  await page.keyboard.press('NumpadEnter');
  await expect(finds(page)).toHaveCount(1);
});

test('browser shortcuts are left alone, and those for editing edit', async ({ page }) => {
  await open(page, TILES);
  await page.keyboard.type('9+3');
  const taken = await page.evaluateHandle(() => {
    const keys: string[] = [];
    addEventListener('keydown', (event) => event.defaultPrevented && keys.push(event.key));
    return keys;
  });
  for (const key of ['Control+-', 'Control+0', 'Control+2', 'Meta+x', 'Alt+ArrowRight', 'F7']) {
    await page.keyboard.press(key);
  }
  await expect(entry(page)).toHaveText('9+3');
  await page.keyboard.press('ControlOrMeta+z');
  expect(await taken.jsonValue()).toEqual(['z']);
  await expect(entry(page)).toHaveText('9+');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('12');
  await expect(entry(page)).toHaveText('12');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('Backspace');
  await expect(entry(page)).toHaveText('Tap or type');
});

test('Enter after a click submits, and Enter or Space on a focused key presses it', async ({ page }) => {
  await open(page, TILES);
  for (const [name, key] of [
    ['9, center', 'Enter'],
    ['+', 'Space'],
    ['3', 'Space'],
    ['+', 'Enter'],
  ]) {
    await button(page, name).press(key);
  }
  await expect(entry(page)).toHaveText('9+3+');
  await button(page, '12').click();
  await page.keyboard.press('Enter');
  await expect(finds(page)).toHaveCount(1);
});

test('what is typed while the game loads is kept, with symbols that have no key', async ({ page }) => {
  await open(page, 'guess');
  let finishLoading = () => {};
  const loading = new Promise<void>((resolve) => {
    finishLoading = resolve;
  });
  await page.route('**/api/today.json', (route) => loading.then(() => route.continue()));
  await page.reload();
  await page.keyboard.type('(1+3');
  await page.keyboard.press('Backspace');
  await submit(page, '2)×7');
  finishLoading();
  await expect(verdict(page)).toHaveText('Solved in 1 guess!');
  await expect(page.getByRole('textbox')).toHaveCount(1);
});

for (const [puzzle, move] of [
  [TILES, '9+7'],
  [GUESS, '7+7+7'],
  [STANDARD, '123'],
] as const) {
  test(`${puzzle.game} makes one announcement for each move, a repeated one too`, async ({ page }) => {
    await open(page, puzzle);
    // Only a guess that was made before gets the same words twice.
    if (puzzle === GUESS) await submit(page, move);
    const heard = await page.evaluateHandle(() => {
      const texts: string[] = [];
      const listener = new MutationObserver((changes) => {
        const added = changes.flatMap((change) =>
          change.type === 'childList' ? [...change.addedNodes] : change.target,
        );
        texts.push(...added.map((node) => node.textContent ?? ''));
      });
      for (const region of document.querySelectorAll('[role=status], [role=alert], [aria-live], output')) {
        listener.observe(region, { subtree: true, childList: true, characterData: true });
      }
      return texts;
    });
    await submit(page, move);
    await submit(page, puzzle === GUESS ? move : '');
    const said = await verdict(page).textContent();
    expect(await heard.jsonValue()).toEqual([said, said]);
    expect(said?.length).toBeLessThan(60);
  });
}

test.describe('on a phone', () => {
  test.use(SMALL_PHONE);

  test('a double tap on Delete removes two symbols and does not zoom, but a pinch does', async ({ page }) => {
    await open(page, TILES);
    await tap(page, '9', '+', '12');
    const session = await page.context().newCDPSession(page);
    const { x, y } = (await button(page, 'Delete').boundingBox()) ?? { x: 0, y: 0 };
    for (const _ of [1, 2]) await page.touchscreen.tap(x + 20, y + 20);
    await expect(entry(page)).toHaveText('9');
    await expect(button(page, 'Delete')).toHaveCSS('touch-action', 'manipulation');
    const scale = () => page.evaluate(() => visualViewport?.scale);
    expect(await scale()).toBe(1);
    await session.send('Input.synthesizePinchGesture', { x: 160, y: 350, scaleFactor: 2 });
    await expect.poll(scale).toBeGreaterThan(1.2);
  });

  test('the only field asks for no keyboard', async ({ page }) => {
    await open(page, TILES);
    await expect(page.getByRole('textbox')).toHaveAttribute('inputmode', 'none');
  });
});
