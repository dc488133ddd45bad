// The entry of the pages that are read, not played. They all work without this script.
import { say } from '../../language/say.ts';
import '../../ui/puzzle/styles.ts';
import '../../ui/pages/walkthrough.css';
import './pages.css';
import './calendar.css';
import './daily.css';
import './guides.css';

import.meta.glob('../../games/*/present/pages.css', { eager: true });

/** On a static host, a game's "report" link leads to a message that is ready to send. */
function draftReport(report: HTMLElement, text: HTMLTextAreaElement): void {
  const query = new URLSearchParams(location.search);
  const [puzzle, attempt, earlier, settings] = ['puzzle', 'attempt', 'earlier', 'settings'].map(
    (name) => query.get(name) ?? '',
  );
  text.value = [
    say('letter.puzzle', { puzzle }),
    say('letter.attempt', { attempt }),
    ...(earlier ? [say('letter.earlier', { moves: earlier.replaceAll('\n', '; ') })] : []),
    ...(settings ? [say('letter.settings', { settings })] : []),
    say('letter.step'),
  ].join('\n');

  const link = report.querySelector('a');
  const updateLink = (): void => {
    if (!link) return;
    const body = text.value.replaceAll('\n', '\r\n');
    link.search = `subject=${encodeURIComponent(say('letter.subject', { puzzle }))}&body=${encodeURIComponent(body)}`;
  };
  text.addEventListener('input', updateLink);
  updateLink();
  report.hidden = false;
}

const report = document.getElementById('report');
const text = report?.querySelector('textarea');
if (report && text) draftReport(report, text);
