import type { VNode } from 'preact';
import type { Puzzle } from '../../games/registry.ts';
import { slotName } from '../../language/names.ts';
import { say } from '../../language/say.ts';
import { elementCode, frameCode } from '../../ui/embed/code.ts';
import { fragmentOf } from '../../ui/puzzle/play-link.ts';
import { useApp } from '../app/context.ts';
import { Share } from '../kit/share.tsx';

function Code({ label, code }: { readonly label: string; readonly code: string }): VNode {
  return (
    <>
      <label class="field">
        <span>{label}</span>
        <textarea readOnly rows={4} dir="ltr" value={code} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <Share text={code} copyLabel={say('embed.copy')} isMinor />
    </>
  );
}

/** The code that puts one's own puzzle into another site, in the language of this page. */
export function EmbedCode({ puzzle }: { readonly puzzle: Puzzle }): VNode {
  const { root, base } = useApp().site;
  const embedding = {
    home: location.origin + root,
    route: { page: 'play' } as const,
    fragment: fragmentOf(puzzle),
    language: base.slice(root.length, -1),
    title: slotName(puzzle),
  };
  return (
    <details class="stack">
      <summary>{say('embed.heading')}</summary>
      <Code label={say('embed.element')} code={elementCode(embedding)} />
      <Code label={say('embed.frame')} code={frameCode(embedding)} />
    </details>
  );
}
