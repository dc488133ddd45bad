import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isRefusal, type Refusal } from '../../core/refusal.ts';
import type { Draft } from '../../game/fields.ts';
import type { Composed } from '../../game/workshop.ts';
import type { Answers } from '../../games/lesson.ts';
import { GAMES, type GameId, type Puzzle } from '../../games/registry.ts';
import { runJob } from '../../jobs/browser.ts';
import { worded } from '../../language/say.ts';
import { QrCode } from '../../ui/kit/qr-code.tsx';
import { AnswerList, taskOf } from '../../ui/puzzle/answer-list.tsx';
import { DraftFields, editablePart } from '../../ui/puzzle/draft-fields.tsx';
import { PuzzleFigure } from '../../ui/puzzle/puzzle-figure.tsx';
import { Scrolling } from '../kit/scrolling.tsx';
import { Share } from '../kit/share.tsx';
import { linkedDrafts, linkTo } from './links.ts';
import { Suggestions } from './suggestions.tsx';
import { TYPING_PAUSE_MS, useWork } from './use-work.ts';
import './create.css';

type GameDraft = Draft & { readonly game: GameId };

const EXAMPLES: Record<GameId, GameDraft> = {
  tiles: { game: 'tiles', level: 'easy', tiles: '3 4 5 6 8 11 12', center: '8', target: '20' },
  guess: { game: 'guess', answer: '(2 + 5) × 3' },
  blanks: { game: 'blanks', equation: '_ × _ + _ = 47' },
};

interface Preview extends Composed<Puzzle> {
  readonly answers: Answers | Refusal;
}

async function previewOf(draft: Draft, signal: AbortSignal): Promise<Preview | Refusal> {
  const composed = await runJob('compose', draft, { signal });
  return isRefusal(composed)
    ? composed
    : { ...composed, answers: await runJob('answers', composed.puzzle, { signal }) };
}

/** The puzzle in the address, with only the fields that its form has: the others follow from those. */
function startingDraft(linked: readonly Draft[] | Refusal): GameDraft {
  const draft = isRefusal(linked) ? undefined : linked[0];
  return draft && Object.hasOwn(EXAMPLES, draft.game) ? editablePart(draft as GameDraft) : EXAMPLES.tiles;
}

export function CreatePage(): VNode {
  const [linked] = useState(linkedDrafts);
  const [draft, setDraft] = useState(() => startingDraft(linked));
  const [drafts, setDrafts] = useState(EXAMPLES);
  const { result, pending } = useWork(draft, previewOf, TYPING_PAUSE_MS);
  const preview = isRefusal(result) ? undefined : result;

  // The address follows the puzzle, so that a reload or the Back button loses nothing.
  useEffect(() => {
    if (preview) history.replaceState(null, '', linkTo('create', [preview.puzzle]));
  }, [preview]);

  const switchTo = (game: GameId): void => {
    const kept = { ...drafts, [draft.game]: draft };
    setDrafts(kept);
    setDraft(kept[game]);
  };

  return (
    <div class="wide create" data-game={draft.game}>
      <h1>Create a puzzle</h1>
      <p class="lede">The link holds the whole puzzle, so it needs no account and nothing is stored.</p>
      {isRefusal(linked) && (
        <p class="notice warn" role="alert">
          {worded(linked.message)}
        </p>
      )}
      <fieldset class="tabs" aria-label="Game">
        {GAMES.map(({ id: game, name }) => (
          <button key={game} type="button" aria-pressed={game === draft.game} onClick={() => switchTo(game)}>
            {worded(name)}
          </button>
        ))}
      </fieldset>
      <div class="create-columns">
        <div class="stack">
          <div class="create-fields">
            <DraftFields draft={draft} onInput={(name, value) => setDraft((old) => ({ ...old, [name]: value }))} />
          </div>
          <p role="status" class={`notice ${isRefusal(result) ? 'bad' : 'good'}`} aria-busy={pending}>
            {result ? verdictOn(result) : 'Working it out…'}
          </p>
          {draft.game !== 'guess' && <Suggestions key={draft.game} draft={draft} onPick={setDraft} />}
        </div>
        {/* While it shows an earlier puzzle, its link must not be copied. */}
        <div class="stack create-result" inert={pending}>
          {preview && <Result preview={preview} />}
        </div>
      </div>
    </div>
  );
}

function verdictOn(result: Preview | Refusal): string {
  if (isRefusal(result)) return worded(result.message);
  const { puzzle, answers } = result;
  if (puzzle.game === 'guess' || isRefusal(answers)) return 'Ready to share.';
  return `Ready to share. ${taskOf(puzzle, answers.total)}`;
}

function Result({ preview: { puzzle, answers, warnings } }: { readonly preview: Preview }): VNode {
  const link = linkTo('play', [puzzle]);
  return (
    <>
      <section class="card stack" data-game={puzzle.game} aria-label="Your puzzle">
        <div class="create-preview">
          <Scrolling label="The puzzle">
            <PuzzleFigure puzzle={puzzle} />
          </Scrolling>
          <QrCode text={link} label="QR code of the link" />
        </div>
        <label class="field">
          <span>Link</span>
          <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        </label>
        <div class="row">
          <Share text={link} copyLabel="Copy link" />
          <a class="button" href={link}>
            Play
          </a>
          <a class="button" href={linkTo('worksheets', [puzzle])}>
            Print
          </a>
          <a class="button" href={linkTo('classroom', [puzzle])}>
            Show in class
          </a>
        </div>
      </section>
      {warnings.length > 0 && (
        <details class="notice">
          <summary>How it differs from a daily puzzle</summary>
          <ul>
            {warnings.map((warning) => (
              <li key={warning}>{worded(warning)}</li>
            ))}
          </ul>
        </details>
      )}
      <h2>Solutions</h2>
      {isRefusal(answers) ? (
        <p>{worded(answers.message)}</p>
      ) : (
        <Scrolling label="List of solutions">
          <AnswerList puzzle={puzzle} answers={answers} />
        </Scrolling>
      )}
    </>
  );
}
