import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { message } from '../../../core/message.ts';
import { orThrow } from '../../../core/refusal.ts';
import { notated } from '../../../language/notation.ts';
import { say } from '../../../language/say.ts';
import { FOUR_OPERATORS, OPERATORS } from '../../../math/operators.ts';
import { print, printValue } from '../../../math/print.ts';
import { equals } from '../../../math/rational.ts';
import { Say } from '../../../ui/kit/say.tsx';
import { Board, Status } from '../../../web/board/board.tsx';
import { fillParent } from '../../../web/board/fill-parent.ts';
import { useAfterVerdict } from '../../../web/board/hosting.ts';
import { Introduction } from '../../../web/board/introduction.tsx';
import { Icon, Key } from '../../../web/board/keys.tsx';
import { TypingField } from '../../../web/board/typing-field.tsx';
import { Working as Lines } from '../present/working.tsx';
import { roundOf } from '../puzzle.ts';
import { type ReachState, targetOf } from '../rules/rules.ts';
import { type Clock, ClockFace } from './clock.tsx';
import { deal, enter, type Table } from './table.ts';
import type { Working } from './use-working.ts';
import type { ReachProps } from './view.tsx';

/** Stands for the target and each number until the clock is started. */
const HIDDEN = '?';

interface BoardProps extends ReachProps {
  readonly isOpen: boolean;
  readonly working: Working;
  readonly clock: Clock;
}

/** A game that is over shows its best answer, which may have been made before a reload or on another device. */
function finalTable({ puzzle, best }: ReachState, table: Table): Table {
  const round = roundOf(puzzle);
  return best ? orThrow(enter(round, deal(round), print(best.expression))) : table;
}

export function ReachBoard({ puzzle, state, isOpen, working, clock }: BoardProps): VNode {
  const { best } = state;
  const isWaiting = isOpen && clock.isOn && clock.secondsLeft === undefined;
  // The paper keeps its size for the frame that shows the last move, since the numbers would have to be set anew.
  const isOver = useAfterVerdict(!isOpen);
  const isLive = isOpen && !isWaiting;
  const target = isWaiting ? HIDDEN : targetOf(puzzle);
  const latest = working.table.pieces[working.table.newest ?? -1];
  const showsBest = best && latest && equals(best.value, latest.value) && working.remark?.tone === 'good';
  const table = isOpen || showsBest ? working.table : finalTable(state, working.table);
  const ifLive = (action: () => void) => (): void => void (isLive && action());
  const undo = ifLive(working.undo);
  const timeUp = useMemo(() => ({ message: message('reach.clock.timeUp'), tone: 'warn' as const }), []);
  const ending =
    best?.away === 0 ? (showsBest ? working.remark : undefined) : clock.secondsLeft === 0 ? timeUp : undefined;
  const remark = isOpen ? working.remark : ending;

  const task = (
    <div class="reach-task">
      <p class="reach-best">
        {best && best.away > 0 && (
          <>
            <span>
              <Say id="reach.board.best" values={{ value: <b>{printValue(best.value)}</b> }} />
            </span>{' '}
            <span>{say('reach.board.points', { points: best.points })}</span>
          </>
        )}
      </p>
      <p class="reach-target">
        <Say
          id={puzzle.level === 'four' ? 'reach.board.targetWithAll' : 'reach.board.target'}
          values={{ target: <strong style={{ '--length': target.length }}>{target}</strong> }}
        />
      </p>
      {clock.isOn && <ClockFace seconds={clock.secondsLeft} />}
    </div>
  );

  const entry = (
    <>
      <TypingField
        label={say('reach.board.entry', { target })}
        value={working.entry}
        onText={(text, replaces) => isLive && working.type(text, replaces)}
        commands={{
          Enter: isWaiting ? clock.start : ifLive(working.submit),
          Backspace: undo,
          Delete: undo,
          Undo: undo,
          Escape: ifLive(working.cancel),
        }}
      />
      <div
        class="reach-paper"
        style={{ '--steps': puzzle.tiles.length - 1, '--rows': Math.floor(puzzle.tiles.length / 2) }}
      >
        <Lines lines={table.lines} />
        {!isOver && (
          <p class="play-entry reach-entry notranslate" translate={false} aria-hidden="true">
            <span>{notated(working.entry)}</span>
          </p>
        )}
      </div>
      {isWaiting ? (
        <div class="reach-start">
          <button type="button" class="button primary" onClick={clock.start}>
            {say('reach.clock.start')}
          </button>
        </div>
      ) : (
        <Introduction game="reach" hasBegun={working.hasBegun || best !== undefined || !isOpen}>
          <p>{say(puzzle.level === 'four' ? 'reach.introduction.four' : 'reach.introduction.six')}</p>
        </Introduction>
      )}
    </>
  );

  const keys = (
    <div class="key-row">
      {FOUR_OPERATORS.map((operator) => (
        <button
          key={operator}
          type="button"
          class="key reach-operator"
          aria-label={say('reach.board.operator', { operator })}
          aria-pressed={operator === working.operator}
          onClick={ifLive(() => working.tapOperator(operator))}
        >
          {notated(OPERATORS[operator].symbol)}
        </button>
      ))}
      <Key label={say('reach.board.undo')} onPress={undo}>
        <Icon name="Undo" />
      </Key>
      <Key label={say('reach.board.restart')} onPress={ifLive(working.restart)}>
        <svg class="key-icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M5 5v14M19 5v14L9 12z" />
        </svg>
      </Key>
    </div>
  );

  return (
    <Board isOver={isOver} task={task} entry={entry} keys={keys}>
      <div class="reach-room">
        <div ref={fillParent} class="reach-table">
          {/* biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be sized as a grid everywhere. */}
          <div
            role="group"
            aria-label={say('reach.board.numbers')}
            style={{ '--columns': Math.ceil(table.pieces.length / 2) }}
          >
            {table.pieces.map((piece, place) =>
              piece ? (
                <button
                  key={place}
                  type="button"
                  class="reach-number"
                  data-made={piece.expression.kind === 'operation' || undefined}
                  data-final={(!isOpen && best && place === table.newest) || undefined}
                  aria-pressed={isOpen && place === working.chosen}
                  aria-disabled={!isLive}
                  aria-label={isWaiting ? HIDDEN : printValue(piece.value)}
                  onClick={ifLive(() => working.tapNumber(place))}
                >
                  <Face key={printValue(piece.value)} text={isWaiting ? HIDDEN : printValue(piece.value)} />
                </button>
              ) : (
                <span key={place} class="reach-gap" />
              ),
            )}
          </div>
        </div>
      </div>
      <Status remark={remark} isUnseen={!remark?.tone} />
    </Board>
  );
}

/** A number on its piece. A fraction is stacked. */
function Face({ text }: { readonly text: string }): VNode {
  const parts = text.split('/');
  const length = Math.max(...parts.map((part) => part.length));
  return (
    <span class={parts.length > 1 ? 'reach-fraction' : undefined} style={{ '--length': length }}>
      {parts.map((part, index) => (
        <span key={index}>{part}</span>
      ))}
    </span>
  );
}
