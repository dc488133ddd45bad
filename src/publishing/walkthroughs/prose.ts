/*
 * Mathematics stands in a walkthrough without delimiters, so English decides where a sum ends and what it claims.
 * These are all the words that the check knows.
 */

/** How far from a sum its sentence is looked at. */
export const NEARBY_CHARACTERS = 80;

export const OPERATOR_WORDS: Readonly<Record<string, string>> = {
  times: '×',
  'multiplied by': '×',
  'divided by': '÷',
  plus: '+',
  minus: '−',
};

export const POWER_WORDS: Readonly<Record<string, string>> = { squared: '²', cubed: '³' };

const CONNECTIVE = 'so|and|or|but|where|when|if|then|because|since|as|which|while|with|for|gives|means|holds|here|too';

/** After a sum, a word that makes a new phrase of the sum's last term: “– a product that”, “- I checked”. */
export const RUNS_ON = new RegExp(
  String.raw`^[\s-]+(?!(?:${CONNECTIVE})\b(?! (?:large|small|big|many|high|low)))\p{L}`,
  'u',
);

/** Before a number or letter that only names a part of the argument: “Case 1 – ”. */
export const LABEL =
  /(?:^|[.,:;!?(] ?|\b(?:in|for|see|and) )(?:case|step|part|row|line|option|attempt|example|solution|blank) $/i;

/** Before a sum that is only part of a quantity: “half of 7 × 8”, “the gap between 47 and 5 × 8”. */
export const PART_OF_MORE = new RegExp(
  String.raw`\b(?:of|in|than|twice|double|triple|half|from|to|by|over|under|above|below|after|before|${Object.keys(OPERATOR_WORDS).join('|')}|(?:of|between) [^.,:;]* and) $`,
  'i',
);

/** “ is 40” and “ is not 41”, up to the result. The first group is the denial. */
export const RESULT_VERB =
  /^ (?:is equal to|is|was|would be|equals|makes|gives|comes to)( not)?(?: only| just| exactly| already| still)? /;

/** After a result that is the whole of what is claimed, unlike “6 too many” and “4, 6 or 8”. */
export const CLAUSE_END = new RegExp(
  String.raw`^(?:$|[.;:!?)](?!\d)|\s*[—(]|\s+[-–]\s|,\s(?!\d|or\b|(?:with a )?remainder)| (?!or\b|too\b|with\b|and a\b)(?:${CONNECTIVE})\b)`,
);

/** In a sentence that speaks of one case, such as “A = 8”, and not of the whole puzzle, as “A × B = 8” does. */
export const CONDITION =
  /\b(?:with|if|when|where|case|here|each|branch|whose|that (?:use|have|has|start)s?)\b|(?<![-+−×*÷/^√]\s*)\b[a-z]\s*(?:[=≠<≤>≥]|is\b)/i;

export const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
