const ACCENTED = 'áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ';
const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A string literal with an accent on every letter outside its tags, so that a word which is not a message stands out. */
export function inPseudoLanguage(literal) {
  const accented = JSON.parse(literal).replace(/\uE000\w*|[a-z]/gi, (found) => ACCENTED[PLAIN.indexOf(found)] ?? found);
  return JSON.stringify(accented);
}
