import { cruise } from 'dependency-cruiser';

/** What each layer may import besides itself. */
const LAYERS = {
  math: [],
  search: ['math'],
  games: ['search', 'math'],
  formats: ['games', 'search', 'math'],
  player: ['formats', 'games', 'search', 'math'],
  jobs: ['formats', 'games', 'search', 'math'],
  publishing: ['jobs', 'formats', 'games', 'search', 'math'],
  ui: ['player', 'formats', 'games', 'search', 'math'],
  web: ['ui', 'jobs', 'player', 'formats', 'games', 'search', 'math'],
  server: ['ui', 'publishing', 'jobs', 'player', 'formats', 'games', 'search', 'math'],
  cli: ['server', 'ui', 'publishing', 'jobs', 'player', 'formats', 'games', 'search', 'math'],
  index: ['games', 'search', 'math'],
};
const BROWSER_SAFE = '^src/(math|search|games|formats|player|ui|web|index)';
const FEWEST_MODULES = 200;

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
if (violations.length > 0 || modules < FEWEST_MODULES) process.exitCode = 1;
