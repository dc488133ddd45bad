import type { Grade } from '../../game/rating.ts';

/** From Sunday, which is a step down from Saturday to the middle of the week. */
const GRADES: readonly Grade[] = [4, 1, 2, 3, 4, 5, 6];

/** The grade of a puzzle whose game has no rating. It suits any day. */
export const ANY_GRADE = 0;

/** About one puzzle in seven suits a day, so a generator that misses this often has none to give. */
export const MAX_MISSES = 100;

export function gradeOn(date: string): Grade {
  return GRADES[new Date(date).getUTCDay()];
}

/** The grades that the site may choose for a day. */
export function gradesSuiting(date: string): number[] {
  return [gradeOn(date), ANY_GRADE];
}

/** For the desk. */
export function weekdayOf(grade: Grade): string {
  return ['Monday', 'Tuesday', 'Wednesday', 'Thursday or Sunday', 'Friday', 'Saturday'][grade - 1];
}
