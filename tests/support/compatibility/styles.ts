import { parse } from 'postcss';
import { cssFunctions } from './data.ts';

const names = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, name]) => name);

/** The features that a style sheet relies on. What stands within `@supports` is a refinement, and is passed over. */
export function featuresOfStyles(css: string) {
  const root = parse(css);
  root.walkAtRules('supports', (rule) => void rule.remove());
  const features: string[] = [];
  root.walk((node) => {
    if (node.type === 'atrule') features.push(`css.at-rules.${node.name}`);
    if (node.type === 'rule') {
      features.push(...names(node.selector, /:([a-z-]+)/g).map((name) => `css.selectors.${name}`));
      if (node.parent?.type === 'rule') features.push('css.selectors.nesting');
    }
    if (node.type === 'decl') {
      const property = `css.properties.${node.prop}`;
      features.push(
        property,
        ...node.value.split(/[\s,]+/).map((word) => `${property}.${word}`),
        ...names(node.value, /([a-z-]+)\(/g).flatMap(cssFunctions),
        ...names(node.value, /\d([a-z]+)\b/g).map((unit) => `css.types.length.${unit}`),
      );
    }
  });
  return new Set(features);
}
