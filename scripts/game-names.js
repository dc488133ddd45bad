// Finds where a file names a game. Games have everyday words for names, so what counts is how the word is used.
import ts from 'typescript';

const capitalized = (id) => id[0].toUpperCase() + id.slice(1);

/** In a comment or a text: a proper noun, a path, a slot or a command. A capital that begins a sentence is not enough. */
function inProse(id) {
  const name = capitalized(id);
  const properNoun = `(?<=[\\p{L}\\d,;] |\\()${name}\\b|\\b${name}(?=:|['’]s|, \\p{Lu}| (puzzle|is|has|and \\p{Lu}))`;
  return new RegExp(
    `${properNoun}|(?<![\\w-])${id}/|/${id}(?![\\w-]|\\.ts)|\\breckon (\\w+ )?${id}\\b|=["']?${id}\\b`,
    'u',
  );
}

/** A whole string: the game's ID or name, or the ID of one of its messages. */
const asValue = (id) => new RegExp(`^(${id}(\\.[\\w.]+)?|${capitalized(id)})$`);
const asClass = (id) => new RegExp(`(?<![a-z])${id}(?![a-z])`);
const asSelector = (id) => new RegExp(`(?<![\\w/])[.#](\\w+-)*${id}\\b|(?<=\\w)\\.(\\w+-)*${id}\\b(?=.*[{,]$)`, 'm');

function isWithinClass(node) {
  return ts.findAncestor(node, ts.isJsxAttribute)?.name.getText() === 'class';
}

/** As in `Pick<Query, 'tiles'>` and `Query['tiles']`. */
function namesProperty(node) {
  const user = ts.findAncestor(node.parent, (above) => !ts.isLiteralTypeNode(above) && !ts.isUnionTypeNode(above));
  return ts.isIndexedAccessTypeNode(user) || /^(Pick|Omit)$/.test(user.typeName?.getText());
}

/** As in `{ name: 'tiles', holds: 'list' }`. Games share a column by giving their fields one name. */
function namesField({ parent }) {
  return ts.isPropertyAssignment(parent) && parent.parent.properties.some(({ name }) => name?.text === 'holds');
}

/** An object or a type with several games for keys, or with one where its keys are declared to be games. */
function isTable(node, games) {
  const keys = (node.properties ?? node.members).filter(({ name }) => games.includes(name?.text));
  return keys.length > 1 || /<GameId\b|\bin GameId\b/.test(node.parent.type?.getText());
}

function placesInCode(path, text, id, games) {
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const [prose, value, className, selector] = [inProse, asValue, asClass, asSelector].map((pattern) => pattern(id));
  const places = [];
  const visit = (node) => {
    if (ts.isJSDoc(node)) return;
    const start = node.getStart();
    const children = node.getChildren();
    const inComment = children.length === 0 && !ts.isJsxText(node) && prose.exec(text.slice(node.pos, start));
    if (inComment) places.push(node.pos + inComment.index);
    if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node) || ts.isJsxText(node)) {
      const isValue = value.test(node.text.trim()) && (ts.isStringLiteralLike(node) || /^\s*[A-Z]/.test(node.text));
      const isClass = (isWithinClass(node) ? className : selector).test(node.text);
      if ((isValue && !namesProperty(node) && !namesField(node)) || isClass || prose.test(node.text))
        places.push(start);
    }
    if (ts.isObjectLiteralExpression(node) || ts.isTypeLiteralNode(node) || ts.isInterfaceDeclaration(node)) {
      const key = (node.properties ?? node.members).find(({ name }) => name?.text === id);
      if (key && isTable(node, games)) places.push(key.getStart());
    }
    children.forEach(visit);
  };
  visit(file);
  return places;
}

/** The numbers of the lines of a source, style or message file that name the game `id`, one of `games`. */
export function linesNaming({ path, text }, id, games) {
  if (!text.toLowerCase().includes(id)) return [];
  if (/\.tsx?$/.test(path)) {
    return [...new Set(placesInCode(path, text, id, games).map((place) => text.slice(0, place).split('\n').length))];
  }
  const patterns = [
    inProse(id),
    path.endsWith('.css') ? asSelector(id) : new RegExp(`"(${id}\\.|${capitalized(id)}")`),
  ];
  return text.split('\n').flatMap((line, index) => (patterns.some((pattern) => pattern.test(line)) ? index + 1 : []));
}
