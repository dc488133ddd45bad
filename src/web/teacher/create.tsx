import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isRefusal, type Refusal } from '../../core/refusal.ts';
import type { Draft } from '../../game/fields.ts';
import type { Answers } from '../../game/tutor.ts';
import type { Composed } from '../../game/workshop.ts';
import { GAMES, type GameId, type Puzzle } from '../../games/registry.ts';
import { say, worded } from '../../language/say.ts';
import { QrCode } from '../../ui/kit/qr-code.tsx';
import { AnswerList, taskOf } from '../../ui/puzzle/answer-list.tsx';
import { DraftFields, editablePart, type GameDraft } from '../../ui/puzzle/draft-fields.tsx';
import { PuzzleFigure } from '../../ui/puzzle/puzzle-figure.tsx';
import { PRESENTERS } from '../../ui/registry.ts';
import { type App, useApp } from '../app/context.ts';
import { HomeworkButton } from '../groups/owner/for-group.tsx';
import { Scrolling } from '../kit/scrolling.tsx';
import { Share } from '../kit/share.tsx';
import { TYPING_PAUSE_MS, useWork } from '../kit/use-work.ts';
import { EmbedCode } from './embed-code.tsx';
import { linkedDrafts, linkTo } from './links.ts';
import { Suggestions } from './suggestions.tsx';
import '../../ui/puzzle/styles.ts';
import './create.css';

function exampleOf(game: GameId): GameDraft {
  return { ...PRESENTERS.of(game).composer.example, game };
}

interface Preview extends Composed<Puzzle> {
  readonly answers: Answers | Refusal;
}

async function previewOf({ runJob }: App, draft: Draft, signal: AbortSignal): Promise<Preview | Refusal> {
  const composed = await runJob('compose', draft, { signal });
  return isRefusal(composed)
    ? composed
    : { ...composed, answers: await runJob('answers', composed.puzzle, { signal }) };
}

/** The puzzle in the address, with only the fields that its form has: the others follow from those. */
function startingDraft(linked: readonly Draft[] | Refusal): GameDraft {
  const draft = isRefusal(linked) ? undefined : linked[0];
  const game = GAMES.find(({ id }) => id === draft?.game);
  return game ? editablePart({ ...draft, game: game.id }) : exampleOf(GAMES[0].id);
}

export function CreatePage(): VNode {
  const app = useApp();
  const [linked] = useState(linkedDrafts);
  const [draft, setDraft] = useState(() => startingDraft(linked));
  const [drafts, setDrafts] = useState<Partial<Record<GameId, GameDraft>>>({});
  const { result, pending } = useWork(draft, previewOf, TYPING_PAUSE_MS);
  const preview = isRefusal(result) ? undefined : result;
  const { withTarget } = PRESENTERS.of(draft.game).composer;

  // The address follows the puzzle, so that a reload or the Back button loses nothing.
  useEffect(() => {
    if (preview) history.replaceState(null, '', linkTo(app, 'create', [preview.puzzle]));
  }, [preview]);

  const switchTo = (game: GameId): void => {
    const kept = { ...drafts, [draft.game]: draft };
    setDrafts(kept);
    setDraft(kept[game] ?? exampleOf(game));
  };

  return (
    <div class="wide create" data-game={draft.game}>
      <h1>{say('create.heading')}</h1>
      <p class="lede">{say('create.lede')}</p>
      {isRefusal(linked) && (
        <p class="notice warn" role="alert">
          {worded(linked.message)}
        </p>
      )}
      <fieldset class="tabs" aria-label={say('teacher.game')}>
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
            {result ? verdictOn(result) : say('create.working')}
          </p>
          {withTarget && (
            <Suggestions
              key={draft.game}
              aimless={withTarget(draft, '')}
              onPick={(target) => setDraft({ ...withTarget(draft, target), game: draft.game })}
            />
          )}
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
  if (!PRESENTERS.of(puzzle.game).composer.showsTask || isRefusal(answers)) return say('create.ready');
  return `${say('create.ready')} ${taskOf(puzzle, answers.total)}`;
}

function Result({ preview: { puzzle, answers, warnings } }: { readonly preview: Preview }): VNode {
  const app = useApp();
  const link = app.toShare(linkTo(app, 'play', [puzzle]));
  return (
    <>
      <section class="card stack" data-game={puzzle.game} aria-label={say('create.yours')}>
        <div class="create-preview">
          <Scrolling label={say('teacher.figure')}>
            <PuzzleFigure puzzle={puzzle} />
          </Scrolling>
          <QrCode text={link} label={say('create.qrCodeLabel')} />
        </div>
        <label class="field">
          <span>{say('create.link')}</span>
          <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        </label>
        <div class="row">
          <Share text={link} copyLabel={say('create.copyLink')} />
          <a class="button" href={linkTo(app, 'play', [puzzle])}>
            {say('create.play')}
          </a>
          <a class="button" href={linkTo(app, 'worksheets', [puzzle])}>
            {say('teacher.print')}
          </a>
          <a class="button" href={linkTo(app, 'classroom', [puzzle])}>
            {say('teacher.showInClass')}
          </a>
          <HomeworkButton puzzles={[puzzle]} />
        </div>
        <EmbedCode puzzle={puzzle} />
      </section>
      {warnings.length > 0 && (
        <details class="notice">
          <summary>{say('create.differences')}</summary>
          <ul>
            {warnings.map((warning) => (
              <li key={worded(warning)}>{worded(warning)}</li>
            ))}
          </ul>
        </details>
      )}
      <h2>{say('lesson.solutions')}</h2>
      {isRefusal(answers) ? (
        <p>{worded(answers.message)}</p>
      ) : (
        <Scrolling label={say('create.solutionList')}>
          <AnswerList puzzle={puzzle} answers={answers} />
        </Scrolling>
      )}
    </>
  );
}
