import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { print, printValue } from '../../src/math/print.ts';
import * as Q from '../../src/math/rational.ts';
import { Deriver } from '../../src/search/derive.ts';
import { CHAIN_OPERATORS } from '../../src/search/forms.ts';
import { NONE } from '../../src/search/handles.ts';
import { findIdeas } from '../../src/search/queries.ts';
import { Residues } from '../../src/search/residues.ts';
import { Search } from '../../src/search/search.ts';
import { Tables } from '../../src/search/tables.ts';
import { COUNTDOWN } from '../support/selections.ts';

const example = readFileSync('docs/search.md', 'utf8').split('## A worked example')[1].split('\n## ')[0];
const [valueRows, walkRows, derivationRows] = example
  .split(/\r?\n\r?\n/)
  .filter((block) => block.startsWith('|'))
  .map((table) => table.replaceAll('`', '').split(/\r?\n/).slice(2))
  .map((rows) => rows.map((row) => row.slice(2, -2).split(' | ')));

const space = { tiles: [2, 3, 4], operators: 'basic' };
const target = Q.integer(10);
const tables = new Tables(space, new Residues());
tables.deepen();
tables.deepen();

const facesOf = (subset) => space.tiles.filter((_, place) => (subset >> place) & 1).join(' ');
const valuesOf = (subset) =>
  tables.sets[subset].members
    .map((member) => tables.values.exact(member))
    .sort(Q.compare)
    .map(printValue);

test('the worked example has the search’s tables', () => {
  expect(valueRows).toEqual(tables.subsets.ofSize(2).map((subset) => [facesOf(subset), valuesOf(subset).join(', ')]));
});

test('its walk needs the right values, and marks those that are in a table', () => {
  const rows = space.tiles.map((face, place) => {
    const k = Q.integer(face);
    const other = 0b111 ^ (1 << place);
    const sums = [Q.subtract(target, k), Q.subtract(k, target), Q.add(target, k)];
    const needed = [...sums, Q.divide(target, k), Q.divide(k, target), Q.multiply(target, k)].map(printValue);
    return [`${face}`, facesOf(other), ...needed.map((x) => (valuesOf(other).includes(x) ? `**${x}**` : x))];
  });
  expect(walkRows).toEqual(rows);
});

test('it has the search’s derivations', () => {
  const deriver = new Deriver(tables);
  const { parts } = deriver;
  const nameOf = (part) => `${tables.values.whole(parts.valueIn(part))} from ${facesOf(parts.subsetOf(part))}`;
  function* rowsOf(part) {
    for (const [form, operator] of CHAIN_OPERATORS.entries()) {
      for (let at = parts.firstDerivation(part, form); at !== NONE; at = parts.next(at)) {
        const sides = [parts.left(at), parts.right(at)];
        yield [nameOf(part), operator, ...sides.map(nameOf)];
        for (const side of sides) yield* rowsOf(side);
      }
    }
  }
  deriver.renewSteps();
  expect(derivationRows).toEqual([...rowsOf(deriver.find(0b111, target))]);
});

test('it ends with the search’s keys and ideas', () => {
  const keys = Search.open({ ...space, maxTiles: 3 }, (search) => search.list(10));
  const ideas = findIdeas(space.tiles, 10, COUNTDOWN).map((idea) => print(idea));
  expect(example.split('**Write.**')[1].match(/`.+?`/g)).toEqual([...keys, ...ideas].map((text) => `\`${text}\``));
});
