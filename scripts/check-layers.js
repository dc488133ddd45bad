import { cruise } from 'dependency-cruiser';

const GAME = 'games/(?!kit/)[^/]+';

/** From the bottom up, each with the pattern of its paths below `src/`. A layer imports only those before it. */
const LAYERS = [
  ['core', 'core/|language/(?!names)'],
  ['math', 'math/'],
  ['search', 'search/|effort/'],
  ['games', `game/|games/(?![^/]+/(present/|view/|commands))|language/names`],
  ['formats', 'formats/'],
  ['player', 'player/|jobs/'],
  ['library', 'index\\.ts|library/'],
  ['store', 'store/'],
  ['publishing', 'publishing/|community/'],
  ['ui', `ui/|${GAME}/present/`],
  ['web', `web/|${GAME}/view/`],
  ['server', 'server/'],
  ['cli', `cli/|${GAME}/commands`],
];
const NODE_ONLY = ['store', 'publishing', 'server', 'cli'];
/** Where a game lists its parts, of every layer, to be loaded on demand. */
const PART_LISTS = `^src/${GAME}/(present/)?index\\.ts`;
const MIN_MODULES = 200;

const pathsOf = (layers) => `^src/(${layers.map(([, paths]) => paths).join('|')})`;
const named = (...names) => LAYERS.filter(([name]) => names.includes(name));
const browserSafe = pathsOf(LAYERS.filter(([name]) => !NODE_ONLY.includes(name)));

const forbidden = [
  ...LAYERS.slice(0, -1).map((layer, height) => ({
    name: `${layer[0]}-imports-only-downward`,
    from: { path: pathsOf([layer]), pathNot: `${PART_LISTS}|^src/game/` },
    to: { path: pathsOf(LAYERS.slice(height + 1)) },
  })),
  {
    name: 'interfaces-import-only-types',
    from: { path: '^src/game/' },
    to: { dependencyTypesNot: ['type-only'] },
  },
  {
    name: 'parts-load-on-demand',
    from: { path: PART_LISTS },
    to: { pathNot: `^src/(core/|${GAME}/puzzle\\.ts)`, dependencyTypesNot: ['type-only', 'dynamic-import'] },
  },
  {
    name: 'no-browser-code-in-node',
    from: { path: pathsOf(named(...NODE_ONLY)) },
    to: { path: pathsOf(named('web')) },
  },
  {
    name: 'no-node-code-in-browsers',
    from: { path: browserSafe, pathNot: `${PART_LISTS}|^src/game/` },
    to: { path: pathsOf(named(...NODE_ONLY)) },
  },
  {
    name: 'no-node-modules-in-browsers',
    from: { path: browserSafe, pathNot: '^src/(jobs/(pool|node-worker)|language/in-language)' },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'no-cycles',
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
  },
].map((rule) => ({ ...rule, severity: 'error' }));

const { output } = await cruise(['src'], {
  validate: true,
  ruleSet: { forbidden },
  tsPreCompilationDeps: true,
  doNotFollow: { path: 'node_modules' },
});
const modules = output.modules.map(({ source }) => source).filter((source) => /^src\/.*\.tsx?$/.test(source));
const faults = [
  ...output.summary.violations.map(({ rule, from, to }) => `${rule.name}: ${from} → ${to}`),
  ...modules.filter((source) => !new RegExp(pathsOf(LAYERS)).test(source)).map((source) => `in no layer: ${source}`),
];

for (const fault of faults) console.error(fault);
console.log(`Layers: ${modules.length} modules checked, ${faults.length} violations`);
// With a TypeScript version that it does not know, the cruiser sees no module and finds no fault.
if (faults.length > 0 || modules.length < MIN_MODULES) process.exitCode = 1;
