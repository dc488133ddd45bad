import { message } from '../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../core/refusal.ts';
import type { RuleSet } from '../../game/solver.ts';
import { parseFaces, parseWhole } from '../../games/kit/whole.ts';
import type { Question } from '../../games/solver.ts';
import { tilesFault } from '../../search/limits.ts';

/** What is typed, under the names that it has in the address. */
export type Form = Readonly<Record<'rules' | 'numbers' | 'target' | 'center', string>>;

export function exampleOf({ id, example: { tiles, target, center } }: RuleSet): Form {
  return { rules: id, numbers: tiles.join(' '), target: `${target}`, center: `${center ?? ''}` };
}

/** It travels in the fragment, which a static host and the service worker both leave alone. */
export function fragmentOf(form: Form): string {
  return `#${new URLSearchParams(Object.entries(form).filter(([name, typed]) => typed || name === 'numbers'))}`;
}

export function formIn(fragment: string, ruleSets: readonly RuleSet[]): Form {
  const linked = new URLSearchParams(fragment.slice(1));
  const rules = linked.get('rules')?.toLowerCase() || ruleSets[0].id;
  const example = exampleOf(ruleSets.find(({ id }) => id === rules) ?? ruleSets[0]);
  const numbers = linked.get('numbers');
  const target = linked.get('target');
  if (numbers === null) return { ...example, rules, target: target ?? example.target };
  return { rules, numbers, target: target ?? '', center: linked.get('center') ?? '' };
}

/** A field that is still empty is refused with the code `empty`. */
export function questionIn(form: Form, rules: RuleSet | undefined): Question | Refusal {
  if (!rules) return refuse('rules', message('solver.unknownRules', { typed: form.rules }));
  const tiles = parseFaces(form.numbers);
  if (isRefusal(tiles)) return tiles;
  if (tiles.length === 0)
    return refuse('empty', message('solver.numbersNeeded', { example: exampleOf(rules).numbers }));
  const center = rules.hasCenter && form.center.trim() ? parseWhole(form.center, 'center') : undefined;
  return tilesFault(tiles, 0) ?? (isRefusal(center) ? center : { rules: rules.id, tiles, center });
}

export function targetIn(form: Form): number | Refusal {
  if (!form.target.trim()) return refuse('empty', message('solver.targetNeeded'));
  const target = parseWhole(form.target, 'target');
  return isRefusal(target) ? target : (tilesFault([1], target) ?? target);
}
