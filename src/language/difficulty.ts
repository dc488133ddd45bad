import { say } from './say.ts';

/** "Difficulty 4.2/10". */
export function difficultyLabel(difficulty: number): string {
  return say('rating.difficulty', { difficulty, most: 10 });
}
