import { message, type Text } from '../core/message.ts';
import { catchRefusal, isRefusal, type Refusal, RefusalError, refuse, type Span } from '../core/refusal.ts';
import { constant, type Expression, type Operator, operation } from './expression.ts';
import { type Figures, printFigures, shortest, type TypedFigures } from './numeral.ts';
import { type Token, tokenize } from './tokenize.ts';

export const MAX_CHARACTERS = 1000;
const MAX_BRACKET_DEPTH = 64;

/** What a game allows beyond numbers, operators and brackets. */
export interface Grammar {
  readonly negation?: boolean;
  readonly blanks?: boolean;
  readonly decimals?: boolean;
  /** Letters after numbers, which tell twins apart. */
  readonly marks?: boolean;
  /** `24 = 3 × 8` is read as `3 × 8 = 24`. */
  readonly targetFirst?: boolean;
}

export interface Sides {
  readonly left: Expression;
  /** What follows `=`, if anything does. It may always be negative. */
  readonly right?: Expression;
}

/** Refuses with `syntax`, or with `limit` for text that is too long or too deep. */
export function parseExpression(text: string, grammar: Grammar = {}): Expression | Refusal {
  return parseWith(text, grammar, (parser) => parser.sum());
}

/** An expression, then perhaps `=` and another. */
export function parseSides(text: string, grammar: Grammar = {}): Sides | Refusal {
  return parseWith(text, grammar, (parser) => parser.sides());
}

/** Whether the tokens are a whole number, `=`, and then something else. */
function startsWithTarget(tokens: readonly Token[]): boolean {
  const equals = tokens.findIndex(({ kind }) => kind === 'equals');
  const kindsOf = (some: readonly Token[]): string => some.map(({ kind }) => kind).join(' ');
  return (
    equals > 0 &&
    /^(subtract )?numeral$/.test(kindsOf(tokens.slice(0, equals))) &&
    !/^((subtract )?numeral )?end$/.test(kindsOf(tokens.slice(equals + 1)))
  );
}

/** The tokens of an answer that may be unfinished, without its target on either side. */
export function workingOf(tokens: readonly Token[]): readonly Token[] {
  const equals = tokens.findIndex(({ kind }) => kind === 'equals');
  return startsWithTarget(tokens) ? tokens.slice(equals + 1, -1) : tokens.slice(0, equals);
}

function parseWith<Result>(text: string, grammar: Grammar, read: (parser: Parser) => Result): Result | Refusal {
  if (text.length > MAX_CHARACTERS) {
    return refuse('limit', message('math.tooLong', { most: MAX_CHARACTERS }), {
      start: MAX_CHARACTERS,
      end: text.length,
    });
  }
  const tokens = tokenize(text);
  if (isRefusal(tokens)) return tokens;
  return catchRefusal(() => {
    const parser = new Parser(text, tokens, grammar);
    const result = read(parser);
    parser.finish();
    return result;
  });
}

/** Asks which number is meant by `1,250`, and shows a way to write each that leaves no doubt. */
export function twoReadings(typed: string, figures: Figures): Text {
  const decimal = printFigures(shortest(figures)).replace(/\.\d{3}/, '$&0');
  return message('math.twoReadings', { typed, whole: `${figures.value}`, decimal });
}

function fail(reason: Text, { start, end }: Span, code = 'syntax'): never {
  throw new RefusalError(refuse(code, reason, { start, end }));
}

/** Recursive descent, with one method for each strength of binding. */
class Parser {
  private readonly text: string;
  private readonly tokens: readonly Token[];
  private grammar: Grammar;
  private position = 0;
  private depth = 0;
  private blanks = 0;

  constructor(text: string, tokens: readonly Token[], grammar: Grammar) {
    this.text = text;
    this.tokens = tokens;
    this.grammar = grammar;
  }

  sides(): Sides {
    if (this.grammar.targetFirst && startsWithTarget(this.tokens)) {
      const right = this.target();
      this.take('equals');
      return { left: this.sum(), right };
    }
    const left = this.sum();
    return !this.take('equals') || this.at('end') ? { left } : { left, right: this.target() };
  }

  sum(): Expression {
    const { start } = this.next();
    let left = this.product();
    for (let operator = this.take('add', 'subtract'); operator; operator = this.take('add', 'subtract')) {
      left = this.node(start, operator, left, this.product());
    }
    return left;
  }

  finish(): void {
    if (this.at('close')) fail(message('math.strayBracket'), this.next());
    if (!this.at('end')) this.failAfterOperand();
  }

  private target(): Expression {
    const { grammar } = this;
    this.grammar = { ...grammar, negation: true };
    const target = this.sum();
    this.grammar = grammar;
    return target;
  }

  private product(): Expression {
    const { start } = this.next();
    let left = this.signed();
    for (;;) {
      const operator = this.take('multiply', 'divide', 'modulo') ?? (this.impliesTimes() ? 'multiply' : undefined);
      if (!operator) return left;
      left = this.node(start, operator, left, this.signed());
    }
  }

  private impliesTimes(): boolean {
    return this.at('open', 'root') || (this.previous().kind === 'close' && this.at('numeral', 'fraction', 'blank'));
  }

  private signed(): Expression {
    const sign = this.next();
    if (!this.take('subtract')) return this.power();
    if (!this.grammar.negation) fail(message('math.leadingMinus'), sign);
    return this.node(sign.start, 'negate', this.signed());
  }

  private power(): Expression {
    const { start } = this.next();
    const base = this.root();
    if (this.take('power')) return this.node(start, 'power', base, this.signed());
    const raised = this.next();
    if (raised.kind !== 'superscript') return base;
    if (raised.value < 0n && !this.grammar.negation) fail(message('math.leadingMinus'), raised);
    this.position++;
    if (this.at('power', 'factorial', 'superscript')) fail(message('math.needsBrackets'), this.next());
    return this.node(start, 'power', base, { ...constant(raised.value), span: this.spanFrom(raised.start) });
  }

  private root(): Expression {
    const { start } = this.next();
    if (!this.take('root')) return this.factorials(start, this.atom());
    if (!this.at('open')) return this.node(start, 'root', this.root());
    return this.factorials(start, this.node(start, 'root', this.insideBrackets()));
  }

  private factorials(start: number, operand: Expression): Expression {
    return this.take('factorial') ? this.factorials(start, this.node(start, 'factorial', operand)) : operand;
  }

  private atom(): Expression {
    if (this.at('open')) return { bracketed: true, ...this.insideBrackets() };
    const token = this.next();
    const span = { start: token.start, end: token.end };
    switch (token.kind) {
      case 'numeral':
        if (token.mark && !this.grammar.marks) fail(message('math.notNumber', { typed: this.textOf(token) }), token);
        this.position++;
        return { kind: 'numeral', ...this.figuresOf(token), mark: token.mark, span };
      case 'fraction':
        this.position++;
        return this.node(span.start, 'divide', { ...constant(token.top), span }, { ...constant(token.bottom), span });
      case 'blank':
        if (!this.grammar.blanks) fail(message('math.strayBlank'), token);
        this.position++;
        return { kind: 'blank', index: this.blanks++, span };
      case 'end':
        if (this.position === 0) fail(message('math.empty'), token);
        return fail(message('math.numberMissingAfter', { typed: this.textOf(this.previous()) }), this.previous());
      default:
        return fail(message('math.numberMissingBefore', { typed: this.textOf(token) }), token);
    }
  }

  /** Of the two readings of `1,250`, one may be no number of this game. */
  private figuresOf(token: Token & TypedFigures): Figures {
    const typed = this.textOf(token);
    const figures = shortest(token);
    const { value, isDoubtful } = token;
    if (figures.places && !this.grammar.decimals) {
      return isDoubtful ? { value } : fail(message('math.wholeOnly', { typed }), token);
    }
    // Decimals are stored with a point and no zero at the end, so `1.125` is one.
    const isAsStored = typed.includes('.') && figures.places === token.places;
    if (isDoubtful && !isAsStored) fail(twoReadings(typed, token), token);
    return figures;
  }

  private insideBrackets(): Expression {
    const open = this.tokens[this.position++];
    if (++this.depth > MAX_BRACKET_DEPTH) fail(message('math.tooDeep', { most: MAX_BRACKET_DEPTH }), open, 'limit');
    const inside = this.sum();
    const close = this.next();
    if (this.at('end', 'equals')) fail(message('math.unclosedBracket'), open);
    if (close.kind !== 'close') this.failAfterOperand();
    if (open.kind === 'open' && close.shape !== open.shape) {
      fail(message('math.mismatchedBrackets', { close: this.textOf(close), open: this.textOf(open) }), close);
    }
    this.position++;
    this.depth--;
    return inside;
  }

  private failAfterOperand(): never {
    const token = this.next();
    if (token.kind === 'equals') fail(message('math.straySign', { sign: '=' }), token);
    return fail(message('math.operatorMissing', { typed: this.textOf(token) }), token);
  }

  private node(start: number, operator: Operator, ...operands: Expression[]): Expression {
    // With the spread first, Node 20 would give each node a hidden class of its own, and slow all that reads trees.
    return { span: this.spanFrom(start), ...operation(operator, ...operands) };
  }

  private spanFrom(start: number): Span {
    return { start, end: this.previous().end };
  }

  private next(): Token {
    return this.tokens[this.position];
  }

  private previous(): Token {
    return this.tokens[this.position - 1];
  }

  private at(...kinds: Token['kind'][]): boolean {
    return kinds.includes(this.next().kind);
  }

  private take<Kind extends Token['kind']>(...kinds: Kind[]): Kind | undefined {
    const kind = kinds.find((candidate) => candidate === this.next().kind);
    if (kind) this.position++;
    return kind;
  }

  private textOf({ start, end }: Span): string {
    return this.text.slice(start, end);
  }
}
