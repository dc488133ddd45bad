import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { CELL_COUNT, DIGITS, printCells, SIGNS } from '../../../games/guess/line.ts';
import { bestMarks } from '../../../games/guess/marks.ts';
import { MARK_WORDS, MAX_GUESSES } from '../../../games/guess/rules.ts';
import { printValue } from '../../../math/print.ts';
import { isRefusal } from '../../../math/refusal.ts';
import { Board, type Remark, Status } from '../parts/board.tsx';
import { Introduction } from '../parts/introduction.tsx';
import { DeleteKey, EnterKey, Key } from '../parts/keys.tsx';
import { TypingField } from '../parts/typing-field.tsx';
import { fill } from './entry.ts';
import { GuessRow } from './rows.tsx';
import type { GuessProps } from './view.tsx';

export function GuessBoard({ state, closed, play }: GuessProps): VNode {
  const { rows, outcome, answer } = state;
  const [entry, setEntry] = useState('');
  const [remark, setRemark] = useState<Remark>();
  const [rowsAtStart] = useState(rows.length);
  const isOpen = outcome === 'playing' && !closed;
  const target = printValue(answer.value);
  const marks = bestMarks(rows);

  function write(text: string, cells = entry): void {
    if (!isOpen) return;
    const filled = fill(cells, text);
    if (isRefusal(filled)) setRemark({ message: filled.message, tone: 'bad' });
    else if (filled !== entry) {
      setEntry(filled);
      setRemark(undefined);
    }
  }

  const erase = (): void => write('', entry.slice(0, -1));

  function submit(): void {
    if (!isOpen) return;
    if (entry.length < CELL_COUNT) {
      setRemark({ message: 'Fill all five cells first', tone: 'bad' });
      return;
    }
    const { verdict, message } = play(printCells(entry, 'ascii'));
    setRemark({ message, tone: verdict === 'accepted' ? undefined : 'bad' });
    if (verdict === 'accepted') setEntry('');
  }

  function keyFor(symbol: string): VNode {
    const mark = marks.get(symbol);
    return (
      <Key key={symbol} class={mark} label={mark && `${symbol}, ${MARK_WORDS[mark]}`} onPress={() => write(symbol)}>
        {symbol}
      </Key>
    );
  }

  const digitKeys = [...DIGITS.slice(1), DIGITS[0]].map(keyFor);
  const ending = useMemo(() => ({ message: `The answer was ${printCells(answer.cells)}` }), []);

  return (
    <Board isOver={!isOpen}>
      <TypingField
        label={`Your guess, to make ${target}`}
        value={entry}
        onText={(text, replaces) => write(text, replaces ? '' : entry)}
        commands={{ Enter: submit, Backspace: erase, Delete: erase, Escape: () => write('', '') }}
      />
      <div class="guess-rows">
        <ol aria-label="Guesses">
          {Array.from({ length: MAX_GUESSES }, (_, turn) => (
            <GuessRow
              key={turn}
              target={target}
              row={rows[turn]}
              entry={isOpen && turn === rows.length ? entry : undefined}
              isFresh={turn >= rowsAtStart && turn < rows.length}
              isWinning={outcome === 'won' && turn === rows.length - 1}
            />
          ))}
        </ol>
        <Introduction game="guess" hasBegun={entry !== '' || rows.length > 0 || !isOpen}>
          <p>
            <strong>Find the hidden equation that makes {target}.</strong> You have six guesses, and each one marks its
            symbols:
          </p>
          <Legend />
        </Introduction>
      </div>
      <Status remark={isOpen || (remark && !closed) ? remark : ending} isUnseen={isOpen && !remark?.tone} />
      <div class="key-row">{digitKeys.slice(0, 5)}</div>
      <div class="key-row">{digitKeys.slice(5)}</div>
      <div class="key-row">
        {SIGNS.map(keyFor)}
        <DeleteKey onPress={erase} />
        <EnterKey onPress={submit} />
      </div>
    </Board>
  );
}

export function Legend(): VNode {
  return (
    <p class="guess-legend">
      <span>
        <span class="guess-cell correct">7</span> right place
      </span>
      <span>
        <span class="guess-cell present">+</span> elsewhere
      </span>
      <span>
        <span class="guess-cell absent">4</span> absent
      </span>
    </p>
  );
}
