import { message } from '../../core/message.ts';
import type { GameModule } from '../../game/module.ts';
import { REACH_FIELDS, type ReachPuzzle } from './puzzle.ts';
import type { ReachFindings } from './workshop/tutor.ts';

export const reach: GameModule<ReachPuzzle, ReachFindings> = {
  id: 'reach',
  name: message('reach.name'),
  levels: [
    { id: 'six', name: message('reach.level.six'), isDailyByDefault: true },
    { id: 'four', name: message('reach.level.four'), isDailyByDefault: false, teaches: ['order-of-operations'] },
  ],
  fields: REACH_FIELDS,
  schema: async () => (await import('./schema.ts')).reachSchema,
  commands: () => import('./commands.ts'),
  rules: async () => (await import('./rules/rules.ts')).reachRules,
  workshop: async () => (await import('./workshop/workshop.ts')).reachWorkshop,
  tutor: async () => (await import('./workshop/tutor.ts')).reachTutor,
  ruleSets: async () => (await import('./rule-sets.ts')).REACH_RULE_SETS,
};
