import { groupBy } from '../../core/lists.ts';
import type { Idea } from '../../formats/groups.ts';
import type { ListedIdea } from './puzzles.ts';
import type { PlayRecord } from './replay.ts';

/** A member's record at one puzzle. */
export interface Played extends PlayRecord {
  readonly member: string;
}

/** The listed ideas and then the others that were found, each with its finders. */
export function ideasFound(listed: readonly ListedIdea[], played: readonly Played[], until = Infinity): Idea[] {
  const finds = played
    .flatMap(({ member, entries }) =>
      entries.flatMap(({ idea, kept = '', at }) => (idea && at <= until ? { member, idea, move: kept, at } : [])),
    )
    .sort((a, b) => a.at - b.at || a.member.localeCompare(b.member));
  const byIdea = groupBy(finds, ({ idea }) => idea);
  const findersOf = (key: string): string[] => [...new Set(byIdea.get(key)?.map(({ member }) => member))];
  const keys = new Set(listed.map(({ key }) => key));
  return [
    ...listed.map(({ move, key }) => ({ move, finders: findersOf(key) })),
    ...[...byIdea]
      .filter(([key]) => !keys.has(key))
      .map(([key, [{ move }]]): Idea => ({ move, finders: findersOf(key), isExtra: true })),
  ];
}
