import { relative } from 'node:path';
import ts from 'typescript';

/** TypeScript's name for what holds a member, as MDN's: `ReadonlyArray` and `ArrayConstructor` are `Array`. */
const ownerOf = (name: string) => name.replace(/^Readonly|Constructor$/, '').replace(/^\w+\d+Array$/, 'TypedArray');

/** Mixins, whose members MDN lists under the interfaces that have them. */
const MIXED_INTO = ['Window', 'Document', 'Element', 'HTMLElement', 'Navigator', 'Response'];

function featuresOfDeclaration(name: string, declaration: ts.Declaration, receiver?: string) {
  const holder = ts.isTypeLiteralNode(declaration.parent) ? declaration.parent.parent : declaration.parent;
  if (!ts.isInterfaceDeclaration(holder) && !ts.isVariableDeclaration(holder)) {
    return [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`, `javascript.builtins.Intl.${name}`];
  }
  const owner = ownerOf(holder.name.getText());
  const member = ts.isVariableDeclaration(holder) ? `${name}_static` : name;
  const isMixin = /Handlers$|^ParentNode$|^ChildNode$|^Body$|Mixin$|Or|^Navigator./.test(owner);
  const owners = [owner, ...(receiver ? [receiver] : []), ...(isMixin ? MIXED_INTO : [])];
  return [`javascript.builtins.${owner}.${name}`, ...owners.map((one) => `api.${one}.${member}`)];
}

/** The built-ins, web APIs, elements and attributes that these files and their imports use, each with its file. */
export function featuresOfScripts(entries: string[]) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram(entries, { ...options, types: [] });
  const checker = program.getTypeChecker();

  function featuresAt(node: ts.Node) {
    if (ts.isJsxOpeningLikeElement(node) && /^[a-z]/.test(node.tagName.getText())) {
      const element = `html.elements.${node.tagName.getText()}`;
      const attributes = node.attributes.properties.flatMap(({ name }) => name?.getText().toLowerCase() ?? []);
      return [element, ...attributes.flatMap((name) => [`${element}.${name}`, `html.global_attributes.${name}`])];
    }
    if (!ts.isIdentifier(node) || ts.isPartOfTypeNode(node)) return [];
    const isMember = ts.isPropertyAccessExpression(node.parent) && node.parent.name === node;
    const declaration = checker.getSymbolAtLocation(node)?.valueDeclaration;
    if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return [];
    const receiver = isMember ? checker.getTypeAtLocation(node.parent.expression).symbol?.name : undefined;
    return featuresOfDeclaration(node.text, declaration, receiver);
  }

  const features = [] as [feature: string, file: string][];
  for (const file of program.getSourceFiles().filter(({ isDeclarationFile }) => !isDeclarationFile)) {
    const visit = (node: ts.Node) => {
      for (const feature of featuresAt(node)) features.push([feature, relative('.', file.fileName)]);
      ts.forEachChild(node, visit);
    };
    visit(file);
  }
  return features;
}
