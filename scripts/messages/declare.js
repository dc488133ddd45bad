// Tells the type checker every message's ID and values.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, readCatalog, valuesOf } from './catalog.js';

const TYPES = { text: 'Value', choice: 'string | boolean', number: 'number', tag: 'Tag' };
/** These stand for themselves, and need no function. */
const ELEMENTS = ['b', 'code', 'dfn', 'em', 'kbd', 'small', 'strong'];

const plain = [];
const tagged = [];
for (const [id, source] of readCatalog()) {
  const values = [...valuesOf(source)];
  const fields = values
    .filter(([name, kind]) => kind !== 'tag' || !ELEMENTS.includes(name))
    .map(([name, kind]) => `${name}: ${TYPES[kind]}`);
  const line = `    '${id}': ${fields.length > 0 ? `{ ${fields.join('; ')} }` : 'undefined'};`;
  (values.some(([, kind]) => kind === 'tag') ? tagged : plain).push(line);
}

function declare(file, module, name, lines) {
  const head = `import type { Value } from '../src/core/message.ts';\ndeclare module '${module}' {\n  interface ${name} {`;
  writeFileSync(join(ROOT, '.generated', file), `${[head, ...lines].join('\n')}\n  }\n}\n`);
}

mkdirSync(join(ROOT, '.generated'), { recursive: true });
declare('messages.d.ts', '../src/core/message.ts', 'MessageValues', plain);
declare('tagged-messages.d.ts', '../src/ui/kit/say.tsx', 'TaggedValues', tagged);
