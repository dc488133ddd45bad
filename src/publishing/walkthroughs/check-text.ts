import type { Valuer } from '../../game/walkthroughs.ts';
import { type Finding, sumFindings } from './check-sums.ts';
import { passagesOf } from './markdown.ts';
import { CONDITION, NUMBER_WORDS } from './prose.ts';
import type { WalkthroughText } from './walkthrough.ts';

export type TextCheck = Readonly<Record<Finding[0], readonly string[]>>;

const COUNT = new RegExp(String.raw`exactly (\d+|${NUMBER_WORDS.join('|')}) solutions?`, 'gi');

/** The explainer's title and last step give the count in these words. One case of the puzzle may have fewer. */
function countFindings(passage: string, count: number): Finding[] {
  return passage.split(/(?<=[.!?])\s/).flatMap((sentence) =>
    [...sentence.matchAll(COUNT)].map(([claim, written]): Finding => {
      const claimed = /\d/.test(written) ? Number(written) : NUMBER_WORDS.indexOf(written.toLowerCase());
      if (claimed <= count && CONDITION.test(sentence)) return ['unchecked', `${claim}, in one case`];
      return claimed === count ? ['checked', claim] : ['problems', `“${claim}” is not true: the puzzle has ${count}`];
    }),
  );
}

/** Every claim in a walkthrough's title and text, each once. `count` is how many solutions its puzzle has. */
export function checkText(
  { title, body }: Pick<WalkthroughText, 'title' | 'body'>,
  count: number,
  valuer: Valuer,
): TextCheck {
  const findings = [title, ...passagesOf(body)].flatMap((passage) => [
    ...sumFindings(passage, valuer),
    ...countFindings(passage, count),
  ]);
  const of = (wanted: Finding[0]): string[] => [
    ...new Set(findings.flatMap(([kind, text]) => (kind === wanted ? text : []))),
  ];
  return { checked: of('checked'), unchecked: of('unchecked'), problems: of('problems') };
}
