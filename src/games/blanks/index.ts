import { message } from '../../core/message.ts';
import type { GameModule } from '../../game/module.ts';
import { BLANKS_FIELDS, type BlanksPuzzle } from './puzzle.ts';
import type { BlanksFindings } from './workshop/tutor.ts';

export const blanks: GameModule<BlanksPuzzle, BlanksFindings> = {
  id: 'blanks',
  name: message('blanks.name'),
  levels: [
    {
      id: 'standard',
      name: message('blanks.level.standard'),
      isDailyByDefault: true,
      teaches: ['order-of-operations', 'powers', 'roots'],
    },
    {
      id: 'master',
      name: message('blanks.level.master'),
      isDailyByDefault: true,
      teaches: [
        'bonds-10',
        'bonds-20',
        'times-tables',
        'order-of-operations',
        'negatives',
        'fractions',
        'decimals',
        'powers',
        'roots',
      ],
    },
  ],
  fields: BLANKS_FIELDS,
  schema: async () => (await import('./schema.ts')).blanksSchema,
  commands: () => import('./commands.ts'),
  rules: async () => (await import('./rules/rules.ts')).blanksRules,
  workshop: async () => (await import('./workshop/workshop.ts')).blanksWorkshop,
  tutor: async () => (await import('./workshop/tutor.ts')).blanksTutor,
  walkthroughs: async () => (await import('./walkthroughs.ts')).blanksWalkthroughs,
};
