import { message } from '../../core/message.ts';
import type { GameModule } from '../../game/module.ts';
import { GUESS_FIELDS, type GuessPuzzle } from './puzzle.ts';
import type { GuessFindings } from './workshop/tutor.ts';

export const guess: GameModule<GuessPuzzle, GuessFindings> = {
  id: 'guess',
  name: message('guess.name'),
  levels: [
    {
      id: 'standard',
      name: message('guess.level.standard'),
      isDailyByDefault: true,
      isPlain: true,
      teaches: ['order-of-operations'],
    },
    { id: 'long', name: message('guess.level.long'), isDailyByDefault: false, teaches: ['order-of-operations'] },
  ],
  fields: GUESS_FIELDS,
  schema: async () => (await import('./schema.ts')).guessSchema,
  commands: () => import('./commands.ts'),
  rules: async () => (await import('./rules/rules.ts')).guessRules,
  workshop: async () => (await import('./workshop/workshop.ts')).guessWorkshop,
  tutor: async () => (await import('./workshop/tutor.ts')).guessTutor,
};
