import { message } from '../../core/message.ts';
import type { GameModule } from '../../game/module.ts';
import { TILES_FIELDS, type TilesPuzzle } from './puzzle.ts';

export const tiles: GameModule<TilesPuzzle> = {
  id: 'tiles',
  name: message('tiles.name'),
  levels: [
    {
      id: 'easy',
      name: message('tiles.level.easy'),
      isDailyByDefault: true,
      teaches: ['bonds-10', 'bonds-20', 'times-tables', 'order-of-operations'],
    },
    { id: 'medium', name: message('tiles.level.medium'), isDailyByDefault: true, teaches: ['order-of-operations'] },
    { id: 'hard', name: message('tiles.level.hard'), isDailyByDefault: true },
    { id: 'impossible', name: message('tiles.level.impossible'), isDailyByDefault: true },
  ],
  fields: TILES_FIELDS,
  schema: async () => (await import('./schema.ts')).tilesSchema,
  commands: () => import('./commands.ts'),
  rules: async () => (await import('./rules/rules.ts')).tilesRules,
  workshop: async () => (await import('./workshop/workshop.ts')).tilesWorkshop,
  tutor: async () => (await import('./workshop/tutor.ts')).tilesTutor,
  ruleSets: async () => (await import('./rule-sets.ts')).TILES_RULE_SETS,
};
