import { message } from '../../core/message.ts';
import type { RuleSet } from '../../game/solver.ts';

export const TILES_RULE_SETS: readonly RuleSet[] = [
  {
    id: 'tiles',
    name: message('tiles.name'),
    summary: message('tiles.solver.summary', { identity: '×\u00a01' }),
    order: 3,
    hasCenter: true,
    example: { tiles: [2, 3, 5, 7, 12], center: 7, target: 58 },
    hundreds: 1,
    solver: async () => (await import('./workshop/solver.ts')).tilesSolver,
  },
];
