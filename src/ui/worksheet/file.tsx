import type { VNode } from 'preact';
import { render } from 'preact-render-to-string';
import { currentLanguage } from '../../language/current.ts';
import mirrored from '../layout/right-to-left.css?inline';
import { AnswerKey } from './answer-key.tsx';
import shared from './file.css?inline';
import { PupilPages } from './pupil-pages.tsx';
import { type Sheet, titleOfSheet } from './sheet.ts';
import { Worksheet } from './worksheet.tsx';

const OF_GAMES = import.meta.glob<string>('../../games/*/present/{figure,sheet}.css', {
  eager: true,
  query: '?inline',
  import: 'default',
});
const MIRRORED_OF_GAMES = import.meta.glob<string>('../../games/*/present/right-to-left.css', {
  eager: true,
  query: '?inline',
  import: 'default',
});
const RIGHT_TO_LEFT = [mirrored, ...Object.values(MIRRORED_OF_GAMES)].join('');
const STYLES = [...Object.values(OF_GAMES), shared].join('');

const PARTS = { both: Worksheet, pupils: PupilPages, key: AnswerKey };

export function worksheetFile(sheet: Sheet, part: keyof typeof PARTS): string {
  const Content = PARTS[part];
  return paperFile(titleOfSheet(sheet), <Content sheet={sheet} />);
}

/** One HTML file that needs nothing else: no script, and its styles and font inside it. */
export function paperFile(title: string, content: VNode, ownStyles = ''): string {
  const { code, dir } = currentLanguage();
  const page = (
    <html lang={code} dir={dir}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLES + ownStyles + (dir === 'rtl' ? RIGHT_TO_LEFT : '') }} />
      </head>
      <body>
        <main>
          <h1>{title}</h1>
          {content}
        </main>
      </body>
    </html>
  );
  return `<!doctype html>\n${render(page)}\n`;
}
