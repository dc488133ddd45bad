import { isRefusal } from '../../src/core/refusal.ts';
import { tileLeaves } from '../../src/games/tiles/rules/board.ts';
import { boundedArithmetic } from '../../src/math/bounded.ts';
import { canonicalKey, signedChainPolicy } from '../../src/math/canonical.ts';
import { operation } from '../../src/math/expression.ts';
import { identityOf } from '../../src/math/identities.ts';
import { integer, toText } from '../../src/math/rational.ts';

/** The second opinion on the search: builds every accepted tree, keeping one for each key. */
function* allTrees({ tiles, center = null, operators = 'basic', maxTiles = tiles.length }) {
  const binary = ['add', 'subtract', 'multiply', 'divide', ...(operators === 'all' ? ['modulo', 'power'] : [])];
  const unary = operators === 'all' ? ['root', 'factorial'] : [];
  const leaves = tileLeaves(tiles);
  const made = [];

  for (let subset = 1; subset < 2 ** tiles.length; subset++) {
    const places = [...tiles.keys()].filter((place) => (subset >> place) & 1);
    const lacksCenter = center !== null && !places.includes(tiles.indexOf(center));
    if (places.length + Number(lacksCenter) > maxTiles) continue;
    const byKey = new Map();
    const keep = (tree, value) => {
      const key = canonicalKey(tree, signedChainPolicy);
      if (!byKey.has(key)) byKey.set(key, { tree, value });
    };
    const attempt = (operator, ...operands) => {
      const values = operands.map(({ value }) => value);
      const value = boundedArithmetic.apply(operator, values[0], values.at(-1));
      if (isRefusal(value) || identityOf(operator, values)) return;
      keep(operation(operator, ...operands.map(({ tree }) => tree)), value);
    };

    if (places.length === 1) keep(leaves[places[0]], integer(tiles[places[0]]));
    for (let left = (subset - 1) & subset; left > 0; left = (left - 1) & subset) {
      for (const a of made[left])
        for (const b of made[subset ^ left]) for (const operator of binary) attempt(operator, a, b);
    }
    for (const entry of byKey.values()) for (const operator of unary) attempt(operator, entry);

    made[subset] = [...byKey.values()];
    if (lacksCenter) continue;
    for (const [key, { tree, value }] of byKey) yield { key, tree, value: toText(value) };
  }
}

/** Keys by value. */
export function bruteForce(board) {
  const keysByValue = new Map();
  for (const { key, value } of allTrees(board)) {
    if (!keysByValue.has(value)) keysByValue.set(value, []);
    keysByValue.get(value).push(key);
  }
  return keysByValue;
}

/** One tree for each key that makes the board's target. */
export function bruteForceSolutions(board) {
  const trees = [];
  for (const { tree, value } of allTrees(board)) if (value === `${board.target}`) trees.push(tree);
  return trees;
}
