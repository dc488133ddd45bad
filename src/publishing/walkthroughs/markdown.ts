import MarkdownIt, { type StateCore, type StateInline, type Token } from 'markdown-it';
import { isRefusal } from '../../core/refusal.ts';
import type { Leaf } from '../../math/expression.ts';
import { type MakeElement, typeset } from '../../math/typeset.ts';
import { findSums, type Relation, type Side } from './sums.ts';

// Raw HTML stays text, and an image would be fetched from another origin.
const markdown = new MarkdownIt({ html: false }).disable('image');
const { escapeHtml } = markdown.utils;

const TIMES_STAR = /(?<=[\d)_□²³])\*(?=[\d(_□√]|sqrt)/y;
const BLANK_UNDERSCORE = /(?<=[-+*/^×÷−=√(] ?)_(?![\p{L}\d_])|(?<![\p{L}\d_])_(?= ?[-+*/^×÷−=)])/uy;

/** Markdown would read `2*3*4` and `_*_` as italics, and the sum would change its meaning. */
function keepSymbol(state: StateInline, silent: boolean): boolean {
  const isAt = (pattern: RegExp): boolean => {
    pattern.lastIndex = state.pos;
    return pattern.test(state.src);
  };
  const symbol = isAt(TIMES_STAR) ? '×' : isAt(BLANK_UNDERSCORE) ? '□' : undefined;
  if (!symbol) return false;
  if (!silent) state.pending += symbol;
  state.pos++;
  return true;
}

/** The page has its own `h1`, and the Content-Security-Policy forbids the `style` that aligns a table's cells. */
function fitToPage({ tokens }: StateCore): void {
  for (const token of tokens) {
    if (token.tag === 'h1') token.tag = 'h2';
    const style = token.attrGet('style');
    if (style) token.attrs = [['class', String(style).replace(':', '-')]];
  }
}

markdown.inline.ruler.before('emphasis', 'keep_symbol', keepSymbol);
markdown.core.ruler.push('fit_to_page', fitToPage);
markdown.renderer.rules.text = (tokens, index) => typesetText(tokens[index].content);

const markup: MakeElement<string> = (tag, attributes, ...children) => {
  const written = Object.entries(attributes ?? {}).map(([name, value]) => ` ${name}="${value}"`);
  return `<${tag}${written.join('')}>${children.join('')}</${tag}>`;
};

/** Each side is a `math` element of its own, because browsers break a line only between them. */
function typesetSide({ text, expression, standIns }: Side, after?: Relation): string {
  const leaf = (node: Leaf): string | undefined => {
    const written = node.kind === 'blank' ? standIns[node.index] : '';
    if (/^\d/.test(written)) return markup('mn', null, written);
    return /^[a-z]/i.test(written) ? markup('mi', { mathvariant: 'normal' }, written) : undefined;
  };
  const relation = after ? markup('mo', { form: 'infix' }, escapeHtml(after)) : '';
  const division = text.includes('÷') ? 'inline' : 'stacked';
  return markup('math', null, relation, typeset(expression, markup, { leaf, division }));
}

function typesetText(text: string): string {
  let html = '';
  let position = 0;
  for (const { start, end, sides, relations, isTypeset } of findSums(text)) {
    if (!isTypeset || isRefusal(sides)) continue;
    html += escapeHtml(text.slice(position, start));
    html += sides.map((side, index) => typesetSide(side, relations[index - 1])).join('');
    position = end;
  }
  return html + escapeHtml(text.slice(position));
}

/** Markdown as HTML that is safe to put in a page, with its mathematics typeset. */
export function renderMarkdown(source: string): string {
  return markdown.render(source);
}

/** What a reader sees of each paragraph, heading, table cell and line of code, with the formatting taken away. */
export function passagesOf(source: string): string[] {
  const plain = ({ type, content }: Token): string => (type.endsWith('break') ? ' ' : content);
  return markdown
    .parse(source, {})
    .flatMap(({ children, content }) => (children ? children.map(plain).join('') : content.split('\n')))
    .filter(Boolean);
}
