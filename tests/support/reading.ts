/** Runs in the page: words that are broken, clipped or off the screen, and mathematics that is out of order. */
export function unreadable(): string[] {
  const faults: string[] = [];
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push(`the page is ${scrollWidth} px wide`);
  const board = document.querySelector('.play-board')?.getBoundingClientRect();
  // A text that must be copied by hand may make it taller.
  if (board && board.height > innerHeight && !document.querySelector('.play-board textarea'))
    faults.push('the board is too tall');

  function boxesOf(text: Node, start: number, length: number) {
    const range = new Range();
    range.setStart(text, start);
    range.setEnd(text, start + length);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }

  /** What a word sticks out of. Whatever scrolls can bring it into view. */
  function clipperOf(word: DOMRect, parent: Element) {
    for (let element: Element | null = parent; element; element = element.parentElement) {
      const { overflowX, display } = getComputedStyle(element);
      if (/auto|scroll/.test(overflowX)) return undefined;
      const isFrame = element.matches('html, button, .button, .badge, .card, th, td') && display !== 'contents';
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const isBeside = word.left < left - 1 || word.right > right + 1;
      // A line's box is taller than its letters.
      const isAboveOrBelow = word.top + word.height / 3 < top || word.bottom - word.height / 3 > bottom;
      if (overflowX === 'visible' ? isFrame && isBeside : isBeside || isAboveOrBelow) return element;
    }
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const [parent, content] = [text.parentElement as Element, text.textContent as string];
    const isUnseen = parent.closest('.visually-hidden, .skip-link:not(:focus), textarea, option, .site-name');
    if (isUnseen || !parent.checkVisibility({ visibilityProperty: true }) || /https?:\/\//.test(content)) continue;
    for (const { 0: word, index } of content.matchAll(/[\p{L}\p{M}]{2,}/gu)) {
      const boxes = boxesOf(text, index, word.length);
      const clipper = boxes[0] && clipperOf(boxes[0], parent);
      if (new Set(boxes.map(({ top }) => top)).size > 1) faults.push(`broken: ${word}`);
      else if (clipper) faults.push(`clipped: ${word}, by <${clipper.localName} class="${clipper.className}">`);
    }
    for (const { 0: sum, index } of content.matchAll(/[\d)]\s?[-+−×÷=/^]\s?[\d(]|(?<![\d)]\s?)[−√]\d/g)) {
      const [[first], [last]] = [index, index + sum.length - 1].map((place) => boxesOf(text, place, 1));
      if (first && last && first.top === last.top && first.left > last.left) faults.push(`backward: ${content}`);
    }
  }

  const ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  for (const field of document.querySelectorAll<HTMLSelectElement | HTMLInputElement>('select, input[placeholder]')) {
    const words = 'placeholder' in field ? field.placeholder : field.selectedOptions[0]?.text;
    const { fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
    ruler.font = `${fontSize} ${fontFamily}`;
    const room = field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    if (field.checkVisibility() && ruler.measureText(words ?? '').width > room) faults.push(`clipped: ${words}`);
  }
  return [...new Set(faults)];
}
