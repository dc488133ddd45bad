import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { enumerated, message } from '../../../core/message.ts';
import { isRefusal, type Refusal } from '../../../core/refusal.ts';
import { notated } from '../../../language/notation.ts';
import { say, worded } from '../../../language/say.ts';
import { printEquation } from '../../../math/print.ts';
import { Say } from '../../../ui/kit/say.tsx';
import { Mathematics } from '../../../ui/math/mathematics.tsx';
import { useApp } from '../../../web/app/context.ts';
import { Board, type Remark, Status, toneOf } from '../../../web/board/board.tsx';
import { Introduction } from '../../../web/board/introduction.tsx';
import { DeleteKey, EnterKey, Key } from '../../../web/board/keys.tsx';
import { TypingField } from '../../../web/board/typing-field.tsx';
import { useLoaded } from '../../../web/kit/hooks.ts';
import type { Filling } from '../rules/filling.ts';
import { blanksRules } from '../rules/rules.ts';
import * as edit from './entry.ts';
import { FillableEquation } from './equation.tsx';
import type { BlanksProps } from './view.tsx';

interface Answer extends Remark {
  /** Only for a filling that was judged. */
  readonly filling?: Filling;
}

const MAX_DOTS = 8;

/** The example of one solution in two orders. */
export const SWAPPED_SUM = { sum: '1 + 4', swapped: '4 + 1' };

export function BlanksBoard({ puzzle, state, closed, play }: BlanksProps): VNode {
  const { preferences, keys: keyboard } = useApp();
  const { template, found } = state;
  const { summary, finished } = blanksRules.status(state);
  const empty = edit.emptyEntry(template.blanks);
  const choices = template.keypad.map(({ text }) => text);
  const [entry, setEntry] = useState(empty);
  const [answer, setAnswer] = useState<Answer>();
  const [showsSteps, setShowsSteps] = useState(() => preferences.read('step-check') === 'on');
  const steps = useLoaded(async () => (showsSteps ? import('./steps.tsx') : undefined), [showsSteps]);
  const [hasTyped, setHasTyped] = useState(false);
  const typing = useLoaded(async () => (hasTyped ? import('./typing.ts') : undefined), [hasTyped]);
  const isOpen = !closed && !finished;
  /** A judged filling stays so that one blank can be changed, but a key with no blank picked begins the next. */
  const writable = answer?.filling && entry.active === undefined ? empty : entry;

  function change(next: edit.Entry | Refusal): void {
    if (!isOpen) return;
    if (isRefusal(next)) setAnswer({ message: next.message, tone: 'bad' });
    else {
      const { isFaulty, objection } = next.typed ?? {};
      if (isFaulty && objection) setAnswer({ message: objection, tone: 'bad' });
      else if (next.typed || entry.typed || next.filling.join() !== entry.filling.join()) setAnswer(undefined);
      setEntry(next);
    }
  }

  function submit(): void {
    if (!isOpen) return;
    if (entry.typed?.objection) {
      setAnswer({ message: entry.typed.objection, tone: 'bad' });
      setEntry(entry.typed.onto);
      return;
    }
    if (!edit.isFull(entry)) {
      // With nothing new, a second Enter leaves the last answer standing.
      if (!answer || entry.filling.some(Boolean)) setAnswer({ message: message('blanks.entry.unfilled'), tone: 'bad' });
      setEntry({ ...entry, typed: undefined });
      return;
    }
    const { verdict, message: remark, filling } = play(entry.filling.join());
    const isLast = verdict === 'accepted' && found.length + 1 === puzzle.count;
    setAnswer({
      message: isLast ? message('blanks.board.foundAll', { verdict: remark }) : remark,
      tone: toneOf(verdict),
      filling,
    });
    setEntry(verdict === 'accepted' && !isLast ? empty : { filling: entry.filling });
  }

  /** Past either end, Tab leaves the equation as it would any other control. */
  function tab(step: 1 | -1): boolean {
    const next = isOpen && edit.tab(entry, step);
    if (next) change(next);
    return Boolean(next);
  }

  function toggleSteps(): void {
    preferences.write('step-check', showsSteps ? 'off' : 'on');
    setShowsSteps(!showsSteps);
  }

  /** A player who only taps never loads the reading of text. The first keys are held until the field is drawn anew. */
  function type(text: string, replaces: boolean): void {
    if (typing) change(isRefusal(typing) ? typing : typing.type(replaces ? empty : writable, text, template));
    else {
      if (replaces) change(empty);
      keyboard.hold(text);
      setHasTyped(true);
    }
  }

  const erase = (): void =>
    change(typing && !isRefusal(typing) ? typing.eraseTyped(entry, template) : edit.erase(entry));
  const active = entry.active ?? template.blanks;
  const checked = edit.isFull(entry) ? entry.filling.map((choice) => choices.indexOf(choice)) : answer?.filling;
  const keys = template.keypad.map(({ text, label, expression }) => (
    <Key key={text} label={notated(label)} onPress={() => change(edit.choose(writable, text))}>
      <Mathematics of={expression} />
    </Key>
  ));

  const keyRows = (
    <>
      <div
        class={`key-row blanks-keypad ${puzzle.level}`}
        style={{ '--columns': columnsFor(keys.length), '--keys': keys.length }}
      >
        {puzzle.level === 'standard' ? [...keys.slice(1), keys[0]] : keys}
      </div>
      <div class="key-row">
        <DeleteKey onPress={erase} />
        <EnterKey onPress={submit} />
      </div>
    </>
  );

  return (
    <Board isOver={!isOpen} keys={keyRows}>
      <TypingField
        key={Boolean(typing)}
        label={say('blanks.board.field', {
          place: Math.min(active + 1, template.blanks),
          blanks: template.blanks,
          equation: printEquation(template),
        })}
        value={entry.typed?.objection ? entry.typed.text : worded(enumerated(entry.filling.filter(Boolean)))}
        onText={type}
        commands={{
          Enter: submit,
          Backspace: erase,
          Delete: erase,
          Escape: () => change(empty),
          ArrowLeft: () => change(edit.select(entry, active - 1)),
          ArrowRight: () => change(edit.select(entry, active + 1)),
          ArrowUp: () => change(edit.cycle(entry, choices, 1)),
          ArrowDown: () => change(edit.cycle(entry, choices, -1)),
          Tab: () => tab(1),
          'Shift+Tab': () => tab(-1),
        }}
      />
      <div class="blanks-progress">
        <h2>{worded(summary)}</h2>
        <span class={finished ? 'blanks-dots finished' : 'blanks-dots'}>
          {puzzle.count <= MAX_DOTS &&
            Array.from({ length: puzzle.count }, (_, order) => (
              <i key={order} class={order < found.length ? 'found' : undefined} style={{ '--order': order }} />
            ))}
        </span>
        <button type="button" class="button small" aria-pressed={showsSteps} onClick={toggleSteps}>
          {say('blanks.board.stepCheck')}
        </button>
      </div>
      <div class="blanks-stage">
        <FillableEquation
          template={template}
          entry={isOpen ? entry : { filling: entry.filling }}
          onBlank={(blank) => change(edit.select(entry, blank))}
        />
        <div class="blanks-working">
          <Status remark={answer} />
          {showsSteps &&
            checked &&
            steps &&
            (isRefusal(steps) ? (
              <p class="muted">{worded(steps.message)}</p>
            ) : (
              <steps.Steps template={template} filling={checked} />
            ))}
          {showsSteps && !checked && isOpen && <p class="muted">{say('blanks.board.noStepsYet')}</p>}
          <Introduction
            game="blanks"
            hasBegun={entry.filling.some(Boolean) || !!entry.typed || !!answer || found.length > 0 || closed}
          >
            <Say id="blanks.board.introduction" values={SWAPPED_SUM} />
          </Introduction>
        </div>
      </div>
    </Board>
  );
}

/** Even rows: of up to six keys where that leaves no more than four rows, and otherwise longer. */
function columnsFor(keyCount: number): number {
  return Math.ceil(keyCount / Math.min(4, Math.ceil(keyCount / 6)));
}
