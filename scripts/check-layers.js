import { cruise } from 'dependency-cruiser';

/** What each layer may import besides itself. */
const LAYERS = {
  math: [],
  search: ['math'],
  effort: ['math'],
  games: ['effort', 'search', 'math'],
  formats: ['games', 'effort', 'search', 'math'],
  player: ['formats', 'games', 'effort', 'search', 'math'],
  jobs: ['formats', 'games', 'effort', 'search', 'math'],
  publishing: ['jobs', 'formats', 'games', 'effort', 'search', 'math'],
  ui: ['player', 'formats', 'games', 'effort', 'search', 'math'],
  web: ['ui', 'jobs', 'player', 'formats', 'games', 'effort', 'search', 'math'],
  server: ['ui', 'publishing', 'jobs', 'player', 'formats', 'games', 'effort', 'search', 'math'],
  cli: ['server', 'ui', 'publishing', 'jobs', 'player', 'formats', 'games', 'effort', 'search', 'math'],
  index: ['games', 'effort', 'search', 'math'],
};
const BROWSER_SAFE = '^src/(math|search|effort|games|formats|player|ui|web|index)';
const MIN_MODULES = 200;

const forbidden = [
  ...Object.entries(LAYERS).map(([layer, below]) => ({
    name: `${layer}-imports-only-downward`,
    from: { path: `^src/${layer}` },
    to: { path: '^src/', pathNot: `^src/(${[layer, ...below].join('|')})` },
  })),
  { name: 'no-node-modules-in-browser-code', from: { path: BROWSER_SAFE }, to: { dependencyTypes: ['core'] } },
  { name: 'no-cycles', from: {}, to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } } },
].map((rule) => ({ ...rule, severity: 'error' }));

const { output } = await cruise(['src'], {
  validate: true,
  ruleSet: { forbidden },
  tsPreCompilationDeps: true,
  doNotFollow: { path: 'node_modules' },
});
const { violations } = output.summary;
const modules = output.modules.filter(({ source }) => /^src\/.*\.tsx?$/.test(source)).length;

for (const { rule, from, to } of violations) console.error(`${rule.name}: ${from} → ${to}`);
console.log(`Layers: ${modules} modules checked, ${violations.length} violations`);
// With a TypeScript version that it does not know, the cruiser sees no module and finds no fault.
if (violations.length > 0 || modules < MIN_MODULES) process.exitCode = 1;
