import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { RULES, SCHEMAS } from '../src/games/parts.ts';
import type { BenchOptions, Row } from './measure.ts';

const PARTS: Record<string, () => Promise<{ run(options: BenchOptions): Promise<Row[]> }>> = {
  tiles: () => import('./tiles.ts'),
  search: () => import('./search.ts'),
  effort: () => import('./effort.ts'),
  commands: () => import('./commands.ts'),
  blanks: () => import('./blanks.ts'),
  server: () => import('./server.ts'),
  groups: () => import('./groups.ts'),
  tables: () => import('./tables.ts'),
  publishing: () => import('./publishing.ts'),
  teaching: () => import('./teaching.ts'),
  export: () => import('./export.ts'),
  desk: () => import('./desk.ts'),
  player: () => import('./player.ts'),
};

const { values, positionals } = parseArgs({ options: { peer: { type: 'string' } }, allowPositionals: true });
const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no benchmark called ${unknown}: choose from ${Object.keys(PARTS).join(', ')}`);
  process.exit(2);
}

await Promise.all([RULES.loadAll(), SCHEMAS.loadAll()]);
console.log(`Node ${process.version}, ${cpus().length} cores, ${process.arch} ${cpus()[0].model}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  const rows = await (await PARTS[name]()).run(values);
  console.log(`\n## ${name}\n\n| job | result | beside |\n|---|---|---|`);
  for (const { job, result, beside = '' } of rows) console.log(`| ${job} | ${result} | ${beside} |`);
}
