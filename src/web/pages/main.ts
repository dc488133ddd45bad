// The entry of the pages that are read, not played. They all work without this script.
// It imports no code of the app's, since that would bring in the app's whole chunk.
import '../../ui/puzzle/styles.ts';
import '../../ui/pages/walkthrough.css';
import './pages.css';
import './calendar.css';
import './daily.css';
import './guides.css';
import { applyChosenNotation } from './notation.ts';

import.meta.glob('../../games/*/present/pages.css', { eager: true });

/** On a static host, a game's "report" link leads to a message that is ready to send. */
function draftReport(report: HTMLElement, text: HTMLTextAreaElement): void {
  const query = new URLSearchParams(location.search);
  const fill = (line: string): string =>
    line.replace(/\{(\w+)\}/, (_, name) => query.get(name)?.replaceAll('\n', '; ') ?? '');
  const isWanted = (line: string): boolean =>
    ['earlier', 'settings'].every((optional) => query.get(optional) || !line.includes(`{${optional}}`));
  text.value = text.defaultValue.split('\n').filter(isWanted).map(fill).join('\n');

  const link = report.querySelector('a');
  const updateLink = (): void => {
    if (!link) return;
    const body = text.value.replaceAll('\n', '\r\n');
    link.search = `subject=${encodeURIComponent(fill(report.dataset.subject ?? ''))}&body=${encodeURIComponent(body)}`;
  };
  text.addEventListener('input', updateLink);
  updateLink();
  report.hidden = false;
}

const report = document.getElementById('report');
const text = report?.querySelector('textarea');
if (report && text) draftReport(report, text);
applyChosenNotation(document.documentElement.dataset);
