/* Reads printed arithmetic as a teacher would, with none of the product's code, to see what a solution takes. */

const TOKENS = /[\d.]+|sqrt|√|[-−+*×/÷^()]/g;
const SIGNS = { '−': '-', '×': '*', '÷': '/', sqrt: '√' };
const APPLY = { '+': (a, b) => a + b, '-': (a, b) => a - b, '*': (a, b) => a * b, '/': (a, b) => a / b };

export const isWhole = (value: number) => Math.abs(value - Math.round(value)) < 1e-9;

/** `keys` fill the blanks, and each is one number however it is written. */
export function work(text: string, keys: string[] = []) {
  const tokens = text.match(new RegExp(`_|${TOKENS.source}`, 'g')).map((token) => SIGNS[token] ?? token);
  const [signs, given, values, left] = [[], [], [], [...keys]];
  const noted = (value) => values.push(value) && value;
  const take = (...wanted) => wanted.includes(tokens[0]) && tokens.shift();
  const atom = () => {
    if (take('-')) return -atom();
    if (take('√')) return signs.push('√') && noted(Math.sqrt(atom()));
    if (take('(')) return [sum(), take(')')][0];
    const key = take('_') ? left.shift() : undefined;
    if (key?.includes('sqrt')) signs.push('√');
    given.push(key ? work(key).value : Number(tokens.shift()));
    return noted(given.at(-1));
  };
  const power = () => {
    const base = atom();
    return take('^') ? signs.push('^') && noted(base ** power()) : base;
  };
  const chain = (next, ...wanted) => {
    let value = next();
    for (let sign = take(...wanted); sign; sign = take(...wanted)) {
      signs.push(sign);
      value = noted(APPLY[sign](value, next()));
    }
    return value;
  };
  const sum = () => chain(() => chain(power, '*', '/'), '+', '-');
  return { value: sum(), signs, given, values };
}

/** Whether a pupil who ignores brackets, or who works from left to right, gets another answer. */
export function needsOrder(text: string, keys: string[] = []) {
  const { value, given } = work(text, keys);
  const signs = text.match(/[-−+*×/÷]/g).map((sign) => SIGNS[sign] ?? sign);
  const leftToRight = given.reduce((sum, number, place) => APPLY[signs[place - 1]](sum, number));
  return [leftToRight, work(text.replace(/[()]/g, ''), keys).value].some((other) => Math.abs(other - value) > 1e-9);
}
