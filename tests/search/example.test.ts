import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { print, printValue } from '../../src/math/print.ts';
import * as Q from '../../src/math/rational.ts';
import { leftOf, nextAfter, rightOf, stepOf } from '../../src/search/derivations.ts';
import { Deriver } from '../../src/search/derive.ts';
import { passes } from '../../src/search/filter.ts';
import { CHAIN_OPERATORS, SUM } from '../../src/search/forms.ts';
import { withMemory } from '../../src/search/memory.ts';
import { derivationsEnd, firstDerivation, subsetOf, valueIn } from '../../src/search/parts.ts';
import { findIdeas } from '../../src/search/queries.ts';
import { Residues, signless } from '../../src/search/residues.ts';
import { Search } from '../../src/search/search.ts';
import { Sides } from '../../src/search/sides.ts';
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

const facesOf = (subset) => space.tiles.filter((_, place) => (subset >> place) & 1).join(' ');
/** What a table of the subset would hold. */
const valuesOf = (subset) =>
  withMemory(() => {
    const deeper = new Tables(space, tables.values.field);
    deeper.deepen();
    deeper.deepen();
    return deeper.sets[subset].members.map((member) => deeper.values.exact(member)).sort(Q.compare);
  });

const sides = new Sides(tables);
const isSketched = (subset, value) => {
  const { field } = tables.values;
  const { start, mask } = sides.filterOf(subset, SUM);
  return passes(start, mask, signless(field.of(value), field.prime));
};

test('the worked example has the values of the pairs, and their sketches pass them', () => {
  const pairs = tables.subsets.ofSize(2);
  expect(valueRows).toEqual(pairs.map((subset) => [facesOf(subset), valuesOf(subset).map(printValue).join(', ')]));
  expect(pairs.flatMap((subset) => valuesOf(subset).filter((value) => !isSketched(subset, value)))).toEqual([]);
});

test('its walk needs the right values, and marks those that the other side makes', () => {
  const rows = space.tiles.map((face, place) => {
    const k = Q.integer(face);
    const other = 0b111 ^ (1 << place);
    const sums = [Q.absolute(Q.subtract(target, k)), Q.add(target, k)];
    const needed = [...sums, Q.divide(target, k), Q.divide(k, target), Q.multiply(target, k)];
    return [
      `${face}`,
      facesOf(other),
      ...needed.map((x) =>
        valuesOf(other).some((value) => Q.equals(value, x)) ? `**${printValue(x)}**` : printValue(x),
      ),
    ];
  });
  expect(walkRows).toEqual(rows);
});

test('it has the search’s derivations', () => {
  const deriver = new Deriver(tables);
  const nameOf = (part) => `${tables.values.whole(valueIn(part))} from ${facesOf(subsetOf(part))}`;
  function* rowsOf(part) {
    if (tables.sets[subsetOf(part)]) return;
    for (let at = firstDerivation(part); at < derivationsEnd(part); at = nextAfter(at)) {
      const sides = [leftOf(at), rightOf(at)];
      yield [nameOf(part), CHAIN_OPERATORS[stepOf(at)], ...sides.map(nameOf)];
      for (const side of sides) yield* rowsOf(side);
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
