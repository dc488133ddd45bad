import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type BareId, message } from '../../../core/message.ts';
import type { Span } from '../../../core/refusal.ts';
import { notated } from '../../../language/notation.ts';
import { say } from '../../../language/say.ts';
import { constant, type Operator } from '../../../math/expression.ts';
import { OPERATORS } from '../../../math/operators.ts';
import { MAX_CHARACTERS } from '../../../math/parse.ts';
import { print } from '../../../math/print.ts';
import { Say } from '../../../ui/kit/say.tsx';
import { Board, type Remark, Status, toneOf } from '../../../web/board/board.tsx';
import { Cheer } from '../../../web/board/cheer.tsx';
import { AfterVerdict } from '../../../web/board/hosting.ts';
import { Introduction } from '../../../web/board/introduction.tsx';
import { DeleteKey, EnterKey, Key } from '../../../web/board/keys.tsx';
import { TypingField } from '../../../web/board/typing-field.tsx';
import { operatorsOf } from '../rules/board.ts';
import { preferNewTwins, previewEntry } from '../rules/entry.ts';
import type { TilesVerdict } from '../rules/finds.ts';
import { type Rank, rankOf, TIERS, TOP_TIER } from '../rules/rank.ts';
import type { TilesState } from '../rules/rules.ts';
import * as edit from './entry.ts';
import { EntryLine } from './entry-line.tsx';
import { Honeycomb, Tool } from './honeycomb.tsx';
import { TierBar } from './progress.tsx';
import type { TilesProps } from './view.tsx';

interface Answer extends Remark {
  /** Only when the entry was refused. */
  readonly fault?: Span;
  readonly cheer?: 'pangram' | 'euler';
}

/** For the signs that screen readers skip or misname. */
const SPOKEN: Partial<Record<Operator, BareId>> = {
  root: 'tiles.key.root',
  power: 'tiles.key.power',
  factorial: 'tiles.key.factorial',
};
const CONFETTI = { pangram: 21, euler: 55 };

/** The verdict, and in the same breath any tier that it reached. */
function answerTo(
  { verdict, message: remark, span, find }: TilesVerdict,
  { puzzle, finds }: TilesState,
  tier: number,
): Answer {
  const tone = toneOf(verdict);
  if (verdict !== 'accepted' || !find) return { message: remark, tone, fault: span ?? { start: 0, end: 0 } };
  const reached = rankOf(puzzle, [...finds, find]).tier;
  const cheer = find.pangram ? 'pangram' : undefined;
  if (reached === tier) return { message: remark, tone, cheer };
  const news = { remark, tier: TIERS[reached].name };
  if (reached < TOP_TIER) return { message: message('tiles.tierReached', news), tone, cheer };
  return { message: message('tiles.topTierReached', news), tone, cheer: 'euler' };
}

export function TilesBoard({ puzzle, state, closed, play, rank }: TilesProps & { rank: Rank }): VNode {
  const [lastEntry, setEntry] = useState(edit.EMPTY_ENTRY);
  const entry = closed ? edit.EMPTY_ENTRY : lastEntry;
  const [answer, setAnswer] = useState<Answer>();
  const cheer = answer?.cheer;
  const { used, value } = previewEntry(puzzle, entry.text);
  const target = print(constant(puzzle.target));

  function change(next: edit.Entry): void {
    if (closed || next === entry) return;
    setEntry(next);
    if (next.text !== entry.text) setAnswer(undefined);
  }

  /** A refused entry stays for mending, but as on a calculator, a number after it begins the next one. */
  function entryFor(written: string): edit.Entry {
    return answer?.fault && edit.startsAfresh(entry, written) ? edit.clear(entry) : entry;
  }

  const press = (symbol: string): void => change(edit.place(entryFor(symbol), symbol));
  const erase = (): void => change(edit.deleteBackward(entry));
  const undo = (): void => change(edit.undo(entry));
  const clear = (): void => change(edit.clear(entry));
  const moveBy = (pieces: number) => (): void => change(edit.moveBy(entry, pieces));

  function pressTile(written: string, place: number): void {
    if (!used.includes(place) || entryFor(written) !== entry) press(written);
    else setAnswer({ message: message('tiles.tileInUse', { tile: written }), tone: 'warn' });
  }

  function submit(): void {
    if (entry.text.trim() === '') return;
    const next = answerTo(play(preferNewTwins(state, entry.text)), state, rank.tier);
    setAnswer(next);
    if (!next.fault) setEntry(edit.clear(entry));
  }

  const operatorKeys = operatorsOf(puzzle).map((operator) => (
    <Key
      key={operator}
      class={operator}
      label={SPOKEN[operator] && say(SPOKEN[operator])}
      onPress={() => press(OPERATORS[operator].symbol)}
    >
      <span translate={false}>{notated(OPERATORS[operator].symbol)}</span>
    </Key>
  ));

  const task = (
    <>
      <TierBar rank={rank} />
      <h2 class="tiles-target" style={{ '--length': target.length }}>
        <Say id="tiles.target" values={{ target }} />
      </h2>
    </>
  );

  const writing = (
    <>
      <TypingField
        label={say('tiles.entryLabel', { target })}
        value={entry.text}
        caret={entry.caret}
        onText={(text, replaces) => change(edit.type(replaces ? edit.clear(entry) : entryFor(text), text))}
        commands={{
          Enter: submit,
          Backspace: erase,
          Delete: () => change(edit.deleteForward(entry)),
          Escape: clear,
          Undo: undo,
          ArrowLeft: moveBy(-1),
          ArrowRight: moveBy(1),
          Home: moveBy(-MAX_CHARACTERS),
          End: moveBy(MAX_CHARACTERS),
        }}
      />

      <EntryLine
        entry={entry}
        value={value}
        target={puzzle.target}
        fault={answer?.fault}
        placeholder={say(closed ? 'tiles.over' : 'tiles.placeholder')}
        onCaret={(piece) => change(edit.moveAfter(entry, piece))}
      />
      <Status remark={answer} />
      <Introduction game="tiles" hasBegun={entry.text !== '' || state.finds.length > 0 || closed}>
        <Say id="tiles.introduction" values={{ center: puzzle.center }} />
      </Introduction>
    </>
  );

  const keyRows = (
    <>
      <div class="key-row">
        {operatorKeys.slice(0, 4)}
        <Key label={say('tiles.key.open')} onPress={() => press('(')}>
          (
        </Key>
        <Key label={say('tiles.key.close')} onPress={() => press(')')}>
          )
        </Key>
      </div>
      <div class="key-row">
        {operatorKeys.slice(4)}
        <DeleteKey onPress={erase} />
        <EnterKey onPress={submit} />
      </div>
    </>
  );

  return (
    <Board isOver={closed} task={task} entry={writing} keys={keyRows}>
      <div class="tiles-hive">
        <p class="tiles-tally">
          <Say id="tiles.tally" values={{ found: rank.goalFound, goal: rank.goalSize }} />
        </p>
        <Honeycomb board={puzzle} used={used} onTile={pressTile} isCheering={cheer !== undefined} />
        <Tool name="Clear" onPress={clear} />
        <Tool name="Undo" onPress={undo} />
        <AfterVerdict>{cheer && <Cheer pieces={CONFETTI[cheer]} />}</AfterVerdict>
      </div>
    </Board>
  );
}
