/** The marks as the rules state them: right places first, and then what is left over. */
export function twoPassMarks(guess, answer) {
  const left = [...answer].filter((symbol, place) => symbol !== guess[place]);
  return [...guess].map((symbol, place) => {
    if (symbol === answer[place]) return 'correct';
    if (!left.includes(symbol)) return 'absent';
    left.splice(left.indexOf(symbol), 1);
    return 'present';
  });
}
