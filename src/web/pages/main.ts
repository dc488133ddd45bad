// The entry of the pages that are read, not played. They all work without this script.
import '../../games/blanks/present/argument.css';
import '../../ui/puzzle/styles.ts';
import '../../games/blanks/present/step-check.css';
import '../../ui/pages/walkthrough.css';
import './pages.css';
import './calendar.css';
import './daily.css';
import './guides.css';

/** On a static host, a game's "report" link leads to a message that is ready to send. */
function draftReport(report: HTMLElement, text: HTMLTextAreaElement): void {
  const query = new URLSearchParams(location.search);
  const [puzzle, attempt, earlier, settings] = ['puzzle', 'attempt', 'earlier', 'settings'].map(
    (name) => query.get(name) ?? '',
  );
  text.value = [
    `Puzzle: ${puzzle}`,
    `I entered: ${attempt}`,
    ...(earlier ? [`Before that: ${earlier.replaceAll('\n', '; ')}`] : []),
    ...(settings ? [`Settings: ${settings}`] : []),
    'The step that I dispute: ',
  ].join('\n');

  const link = report.querySelector('a');
  const updateLink = (): void => {
    if (!link) return;
    const body = text.value.replaceAll('\n', '\r\n');
    link.search = `subject=${encodeURIComponent(`Correction ${puzzle}`)}&body=${encodeURIComponent(body)}`;
  };
  text.addEventListener('input', updateLink);
  updateLink();
  report.hidden = false;
}

const report = document.getElementById('report');
const text = report?.querySelector('textarea');
if (report && text) draftReport(report, text);
