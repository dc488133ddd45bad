export const USUAL_SHEET_PUZZLES = 6;
export const MAX_SHEET_PUZZLES = 100;
export const MAX_TITLE_CHARACTERS = 80;
