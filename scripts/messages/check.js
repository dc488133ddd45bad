// Checks the messages of every language, or of those whose codes follow: `npm run messages -- de`.
import ts from 'typescript';
import { ENGLISH, LANGUAGES, languageOf } from '../../src/language/languages.ts';
import { idsIn, messageFiles, readCatalog, sourceFiles } from './catalog.js';
import { faultsOfFile, mathematicsFaults } from './compare.js';

/** The desk, the command line and what only they use keep plain English of their own. */
const ENGLISH_ONLY =
  /^src\/(cli|store|publishing|server|web\/desk)\/|\/(desk|commands|queue|oversight)(\/|[\w-]*\.tsx?$)/;
/** Pages that the server draws for everybody. */
const PUBLIC = /^src\/server\/(pages|walkthroughs)\//;
const SENTENCE = /(^|\s)[A-Z][a-z’]* [a-z]{2}|[a-z]{2} (the|is|are|of|and|not|has|with|to|an?) /;
const OPERATORS = /\b(mod|sqrt)\b/g;

function isForDevelopers(node) {
  return ts.findAncestor(
    node,
    (above) =>
      above.tag?.text === 'sql' || (ts.isNewExpression(above) && /^(Range|Type)?Error$/.test(above.expression.text)),
  );
}

function faultIn(node) {
  if (ts.isCallExpression(node) && /^(say|worded)$/.test(node.expression.text)) {
    return !ts.findAncestor(node, ts.isFunctionLike) && 'words are chosen as the module loads';
  }
  const isText = ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node);
  const isEnglish = ts.isJsxText(node)
    ? /[a-z]{2}/i.test(node.text.replace(OPERATORS, ''))
    : isText && SENTENCE.test(node.text);
  return isEnglish && !isForDevelopers(node) && `not a message: ${node.text.trim().slice(0, 60)}`;
}

function faultsOfLanguage({ code, locale }) {
  const byFolder = (files) => new Map(files.map(({ path, messages }) => [path.replace(/[^/]+$/, ''), messages]));
  const [english, translated] = [byFolder(messageFiles('en')), byFolder(messageFiles(code))];
  return [...new Set([...english.keys(), ...translated.keys()])].flatMap((folder) => {
    const found = translated.has(folder)
      ? faultsOfFile(translated.get(folder), english.get(folder) ?? {}, locale)
      : ['the file is missing'];
    return found.map((fault) => `${folder}${code}.json: ${fault}`);
  });
}

const codes = process.argv.length > 2 ? process.argv.slice(2) : LANGUAGES.map(({ code }) => code);
const catalog = readCatalog();
const files = sourceFiles(/\.tsx?$/);
const used = new Set(files.flatMap(({ text }) => idsIn(text)));
const faults = [...catalog.keys()].filter((id) => !used.has(id)).map((id) => `${id} is never used`);
for (const [id, source] of catalog) faults.push(...mathematicsFaults(source).map((fault) => `${id} ${fault}`));

for (const { path, text } of files.filter(({ path }) => PUBLIC.test(path) || !ENGLISH_ONLY.test(path))) {
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const visit = (node) => {
    const fault = faultIn(node);
    if (fault) faults.push(`${path}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}: ${fault}`);
    ts.forEachChild(node, visit);
  };
  visit(file);
  if (text.includes('language/english.ts')) faults.push(`${path}: language/english.ts is for the desk and commands`);
}

for (const code of codes.filter((code) => code !== ENGLISH.code)) {
  faults.push(...(languageOf(code) ? faultsOfLanguage(languageOf(code)) : [`${code} is not in language/languages.ts`]));
}

for (const fault of faults) console.error(fault);
console.log(`Messages: ${catalog.size} checked in ${codes.join(', ')}, ${faults.length} faults`);
if (faults.length > 0) process.exitCode = 1;
