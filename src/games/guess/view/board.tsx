import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { isRefusal } from '../../../core/refusal.ts';
import { notated } from '../../../language/notation.ts';
import { say } from '../../../language/say.ts';
import { MAX_CHARACTERS } from '../../../math/parse.ts';
import { printValue } from '../../../math/print.ts';
import { Say } from '../../../ui/kit/say.tsx';
import { Board, type Remark, Status, toneOf } from '../../../web/board/board.tsx';
import { fillParent } from '../../../web/board/fill-parent.ts';
import { useAfterVerdict } from '../../../web/board/hosting.ts';
import { Introduction } from '../../../web/board/introduction.tsx';
import { DeleteKey, EnterKey, Key } from '../../../web/board/keys.tsx';
import { TypingField } from '../../../web/board/typing-field.tsx';
import { DIGITS, printCells, SIGNS } from '../rules/line.ts';
import { bestMarks } from '../rules/marks.ts';
import { MAX_GUESSES } from '../rules/rules.ts';
import { complaintOf, type Entry, entryOf, erased, moveOf } from './entry.ts';
import { Legend } from './legend.tsx';
import { GuessRow } from './rows.tsx';
import type { GuessProps } from './view.tsx';

export function GuessBoard({ state, closed, play }: GuessProps): VNode {
  const { rows, outcome, answer } = state;
  const { level } = state.puzzle;
  const empty = entryOf('', level);
  const [entry, setEntry] = useState(empty);
  const [remark, setRemark] = useState<Remark>();
  const [rowsAtStart] = useState(rows.length);
  const isOpen = outcome === 'playing' && !closed;
  const target = printValue(answer.value);
  // The keys can wait for their colors, as the cells do, which turn over first.
  const marks = bestMarks(useAfterVerdict(rows));

  function change(next: Entry): void {
    if (!isOpen || next.text === entry.text) return;
    const message = complaintOf(next);
    setEntry(next);
    setRemark(message ? { message, tone: 'bad' } : undefined);
  }

  /** A key that does not fit is refused by itself, since whoever taps is looking at the row. */
  function press(symbol: string): void {
    const next = entryOf(entry.cells + symbol, level);
    if (!next.fault) change(next);
    else if (isOpen) setRemark({ message: next.fault, tone: 'bad' });
  }

  const erase = (): void => change(erased(entry));

  function submit(): void {
    if (!isOpen || (entry.text === '' && remark)) return;
    const move = moveOf(entry);
    const { verdict, message } = isRefusal(move) ? { verdict: move.code, message: move.message } : play(move);
    setRemark({ message, tone: verdict === 'accepted' ? undefined : toneOf(verdict) });
    // A refused guess stays for mending, unless the row cannot show it or there is nothing in it to mend.
    if (['accepted', 'duplicate'].includes(verdict) || entry.fault || entry.hasOwnBrackets) setEntry(empty);
  }

  function keyFor(symbol: string): VNode {
    const mark = marks.get(symbol);
    return (
      <Key
        key={symbol}
        class={mark}
        label={mark && say('guess.markedKey', { symbol, mark })}
        onPress={() => press(symbol)}
      >
        {notated(symbol)}
      </Key>
    );
  }

  const digitKeys = [...DIGITS.slice(1), DIGITS[0]].map(keyFor);
  const ending = useMemo(() => ({ message: say('guess.answerWas', { answer: printCells(answer.cells) }) }), []);

  const keyRows = (
    <>
      <div class="key-row">{digitKeys.slice(0, 5)}</div>
      <div class="key-row">{digitKeys.slice(5)}</div>
      <div class="key-row">
        {SIGNS.map(keyFor)}
        <DeleteKey onPress={erase} />
        <EnterKey onPress={submit} />
      </div>
    </>
  );

  return (
    <Board isOver={!isOpen} keys={keyRows}>
      <TypingField
        label={say('guess.entryLabel', { target })}
        value={entry.text}
        onText={(text, replaces) =>
          change(entryOf(((replaces ? '' : entry.text) + text).slice(0, MAX_CHARACTERS + 1), level))
        }
        commands={{ Enter: submit, Backspace: erase, Delete: erase, Escape: () => change(empty) }}
      />
      <div class={`guess-rows ${level}`}>
        <ol ref={fillParent} aria-label={say('guess.rows')}>
          {Array.from({ length: MAX_GUESSES }, (_, turn) => (
            <GuessRow
              key={turn}
              level={level}
              target={target}
              row={rows[turn]}
              entry={isOpen && turn === rows.length ? entry.cells : undefined}
              isFresh={turn >= rowsAtStart && turn < rows.length}
              isWinning={outcome === 'won' && turn === rows.length - 1}
            />
          ))}
        </ol>
        <Introduction game="guess" hasBegun={entry.text !== '' || rows.length > 0 || !isOpen}>
          <p>
            <Say id="guess.introduction" values={{ target }} />
          </p>
          <Legend />
        </Introduction>
      </div>
      <Status remark={isOpen || (remark && !closed) ? remark : ending} isUnseen={isOpen && !remark?.tone} />
    </Board>
  );
}
