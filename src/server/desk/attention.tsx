import type { VNode } from 'preact';
import { addDays } from '../../formats/dates.ts';
import { longDate } from '../../language/dates.ts';
import { counted } from '../../language/english.ts';
import { slotName } from '../../language/names.ts';
import { countCorrections } from '../../publishing/corrections/corrections.ts';
import { catalogStock } from '../../publishing/days/catalog.ts';
import { unfilledSlots } from '../../publishing/days/release.ts';
import { misdatedDays } from '../../publishing/days/withdraw.ts';
import { type Publisher, today } from '../../publishing/publisher.ts';
import { needsAttention, type QueueEntry } from '../../publishing/queue/entries.ts';
import { editorsWalkthroughs } from '../../publishing/walkthroughs/drafts.ts';
import { Link } from './parts.tsx';

/** A draft pinned to a day this near is about to be passed over. */
const SOON_DAYS = 3;

export interface Notice {
  readonly tone?: 'bad' | 'warn';
  readonly text: string;
  /** A place on the desk, and the words that link to it. */
  readonly link?: readonly [string, string];
}

function ifAny(count: number, noun: string, notice: (things: string) => Notice): Notice[] {
  return count > 0 ? [notice(counted(count, noun))] : [];
}

export function waitingNotices(queue: readonly QueueEntry[]): Notice[] {
  const waiting = queue.filter((entry) => entry.isOutsideLineup && !needsAttention(entry));
  return ifAny(waiting.length, 'queued puzzle', (puzzles) => ({
    tone: 'warn',
    text: `${puzzles} will wait for a slot outside the line-up.`,
    link: waiting.some(({ status }) => status === 'approved')
      ? ['/queue', 'See the queue']
      : ['/drafts', 'See the drafts'],
  }));
}

/** All that the editor should hear of on arriving, the most urgent first. */
export async function noticesFor(publisher: Publisher, queue: readonly QueueEntry[]): Promise<Notice[]> {
  const date = today(publisher);
  const walkthroughs = await editorsWalkthroughs(publisher);
  const low = (await catalogStock(publisher)).filter(({ low }) => low);
  const open = queue.filter((entry) => !needsAttention(entry) && !entry.isOutsideLineup);
  const due = open.filter((entry) => entry.status === 'draft' && entry.date && entry.date <= addDays(date, SOON_DAYS));
  const repeats = open.filter(({ status, isRepeat }) => status === 'approved' && isRepeat);

  return [
    ...(await unfilledSlots(publisher)).map(
      ({ slot, reason }): Notice => ({
        tone: 'bad',
        text: `Today has no ${slotName(slot)}. ${reason}.`,
        link: [`/compose?${new URLSearchParams({ ...slot, date })}`, 'Compose one'],
      }),
    ),
    ...(await misdatedDays(publisher)).map(
      (day): Notice => ({
        tone: 'bad',
        text: `${longDate(day)} was published by a wrong clock.`,
        link: [`/days/${day}`, 'Withdraw it'],
      }),
    ),
    ...walkthroughs
      .filter(({ status }) => status === 'withdrawn')
      .map(
        ({ slug, title, problem }): Notice => ({
          tone: 'bad',
          text: `The walkthrough “${title}” was taken off the site. ${problem}.`,
          link: [`/walkthroughs/${slug}`, 'Mend it'],
        }),
      ),
    ...ifAny(queue.filter(needsAttention).length, 'puzzle', (puzzles) => ({
      tone: 'bad',
      text: `${puzzles} missed a pinned day or failed the last check.`,
      link: ['/queue', 'See the queue'],
    })),
    ...ifAny(await countCorrections(publisher, 'open'), 'open report', (reports) => ({
      tone: 'warn',
      text: `The inbox has ${reports}.`,
      link: ['/corrections', 'See the corrections'],
    })),
    ...ifAny(due.length, 'draft', (drafts) => ({
      tone: 'warn',
      text: `${drafts} for the next ${SOON_DAYS} days will be passed over unless approved.`,
      link: ['/drafts', 'See the drafts'],
    })),
    ...ifAny(repeats.length, 'approved puzzle', (puzzles) => ({
      tone: 'warn',
      text: `${puzzles} would be a repeat.`,
      link: ['/queue', 'See the queue'],
    })),
    ...waitingNotices(queue),
    ...ifAny(low.length, 'slot', (slots) => ({
      tone: 'warn',
      text: `The catalog is low in ${slots}. A running server restocks it; until then, each release generates what it needs.`,
    })),
  ];
}

export function Notices({ notices }: { readonly notices: readonly Notice[] }): VNode | null {
  if (notices.length === 0) return null;
  return (
    <ul class="desk-notices" aria-label="Needs your attention">
      {notices.map(({ tone = '', text, link }) => (
        <li key={text} class={`notice ${tone}`}>
          {text} {link && <Link to={link[0]}>{link[1]}</Link>}
        </li>
      ))}
    </ul>
  );
}
