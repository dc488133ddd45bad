export const USUAL_SHEET_PUZZLES = 6;
export const MAX_TITLE_CHARACTERS = 80;

// Any sheet can be played as a set.
export { MAX_SET_PUZZLES as MAX_SHEET_PUZZLES } from '../../formats/set-link.ts';
