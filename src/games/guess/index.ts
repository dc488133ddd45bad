import { message } from '../../core/message.ts';
import type { GameModule } from '../../game/module.ts';
import type { GuessPuzzle } from './puzzle.ts';

export const guess: GameModule<GuessPuzzle> = {
  id: 'guess',
  name: message('guess.name'),
  levels: [{ id: 'standard', name: message('guess.level.standard') }],
  rules: async () => (await import('./rules/rules.ts')).guessRules,
  workshop: async () => (await import('./workshop/workshop.ts')).guessWorkshop,
};
