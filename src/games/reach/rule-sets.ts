import { message } from '../../core/message.ts';
import type { RuleSet } from '../../game/solver.ts';

export const REACH_RULE_SETS: readonly RuleSet[] = [
  {
    id: 'countdown',
    name: message('reach.solver.countdown'),
    summary: message('reach.solver.countdownSummary'),
    order: 1,
    hasCenter: false,
    example: { tiles: [50, 9, 7, 4, 2, 2], target: 728 },
    hundreds: 10,
    solver: async () => (await import('./workshop/solver.ts')).solverUnder('countdown'),
  },
  {
    id: '24',
    name: message('reach.solver.all'),
    summary: message('reach.solver.allSummary'),
    order: 2,
    hasCenter: false,
    example: { tiles: [2, 4, 6, 8], target: 24 },
    hundreds: 1,
    solver: async () => (await import('./workshop/solver.ts')).solverUnder('24'),
  },
];
