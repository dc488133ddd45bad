import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { browsersWithout } from '../support/compatibility/data.ts';
import { featuresOfScripts } from '../support/compatibility/scripts.ts';
import { featuresOfStyles } from '../support/compatibility/styles.ts';
import { scratchFolder } from '../support/databases.ts';

/** What one of the oldest browsers lacks and can do without, as `file: feature`. */
const DISPENSABLE = [
  // Looks and speed, where the plain behavior does no harm.
  /css\.properties\.(cursor|text-wrap|forced-color-adjust|-webkit-tap-highlight-color|break-after\.avoid)/,
  /css\.properties\.(content-visibility|contain-intrinsic-height)/,
  // Safari never holds a scroll back, which is all that it asks for.
  /css\.properties\.overflow-anchor/,
  // It is only the fallback of the site's own math font.
  /css\.properties\.font-family\.math/,
  // The print dialog's margins are used.
  /css\.at-rules\.page/,
  // They are for keyboards on a screen, and iOS has them.
  /html\.global_attributes\.(autocapitalize|autocorrect)/,
  // The referrer stands in.
  /api\.Location\.ancestorOrigins/,
  // The text is copied instead.
  /api\.Navigator\.share/,
  // A completion is still seen and announced.
  /api\.Navigator\.vibrate/,
  // A large logo is still scaled down, if less smoothly.
  /api\.CanvasRenderingContext2D\.imageSmoothingQuality/,
  // These only refine the desk's layout, and dim a form while it is sent.
  /^desk-.*css\.selectors\.has/,
  /desk.*api\.Element\.ariaBusy/,
];

const isLacking = (feature: string) => browsersWithout(feature).length > 0;

const faultsOf = (uses: [feature: string, file: string][]) =>
  uses
    .filter(([feature, file]) => isLacking(feature) && !DISPENSABLE.some((use) => use.test(`${file}: ${feature}`)))
    .map(([feature, file]) => `${file}: ${feature} is not in ${browsersWithout(feature).join(', ')}`);

it('uses no script, element or attribute that the oldest browsers lack', () => {
  const entries = [
    'app/main.tsx',
    'site/main.ts',
    'pages/main.ts',
    'desk/main.ts',
    'offer/main.ts',
    'embed/frame.ts',
    'embed/counting.ts',
    'embed/element.ts',
    'offline/service-worker.ts',
  ];
  const features = featuresOfScripts([...entries.map((entry) => `src/web/${entry}`), 'src/jobs/browser-worker.ts']);
  expect(features.map(([feature]) => feature)).toContain('javascript.builtins.Array.toSpliced');
  expect(faultsOf(features)).toEqual([]);
});

it('builds no style that the oldest browsers lack', () => {
  const files = readdirSync('dist/web/assets').filter((file) => file.endsWith('.css'));
  const uses = files.flatMap((file) =>
    [...featuresOfStyles(readFileSync(join('dist/web/assets', file), 'utf8'))].map((feature) => [feature, file]),
  );
  expect(uses.map(([feature]) => feature)).toContain('css.properties.display.grid');
  expect(faultsOf(uses)).toEqual([]);
});

it('would notice what they lack', () => {
  const file = join(scratchFolder(), 'new.tsx');
  writeFileSync(file, `URL.parse(''); document.body.checkVisibility(); export const tip = <p popover="auto" />;`);
  expect([...new Set(featuresOfScripts([file]).map(([feature]) => feature))].filter(isLacking)).toEqual([
    'api.URL.parse_static',
    'api.Element.checkVisibility',
    'html.global_attributes.popover',
  ]);
  const styles = 'p:has(b) { color: light-dark(red, tan); height: 1lh } @supports (zoom: 2) { p { zoom: 2 } }';
  expect([...featuresOfStyles(styles)].filter(isLacking)).toEqual([
    'css.selectors.has',
    'css.types.color.light-dark',
    'css.types.length.lh',
  ]);
});
