import type { FrameMessage } from '../../formats/embed.ts';
import type { HistoryEvent } from '../../formats/events.ts';

/** Any page that may hold the frame may hear it. No message has a move, an answer or anything about the player. */
function post(message: FrameMessage): void {
  parent.postMessage(message, '*');
}

export function reportSize(): void {
  const { body } = document;
  let reported = '';
  function report(): void {
    const size = { height: Math.ceil(body.getBoundingClientRect().height), title: document.title };
    if (JSON.stringify(size) !== reported) post({ reckon: 'size', ...size });
    reported = JSON.stringify(size);
  }
  new ResizeObserver(report).observe(body);
  // That one sleeps while the frame is out of view, and the host's page would jump just as it came in.
  new MutationObserver(report).observe(body, { childList: true, subtree: true });
}

/** A start is the first move or hint in a puzzle since the frame was loaded. */
export function reportPlay(): void {
  const started = new Set<string>();
  addEventListener('recorded', (recorded) => {
    const { kind, puzzle } = (recorded as CustomEvent<HistoryEvent>).detail;
    const [date, game, level] = puzzle.split('/');
    const detail = /^\d/.test(date) ? { game, level, date } : { game };
    if (kind === 'complete') post({ reckon: 'complete', detail });
    if ((kind !== 'move' && kind !== 'hinted') || started.has(puzzle)) return;
    started.add(puzzle);
    post({ reckon: 'start', detail });
  });
}
