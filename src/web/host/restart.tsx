import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { say } from '../../language/say.ts';
import { type Game, isOver } from '../../player/game.ts';
import { ToolButton } from '../kit/tool-button.tsx';
import { Question } from './question.tsx';

interface Restart {
  button(game: Game): VNode;
  /** To be drawn near the button. */
  question(game: Game): VNode | false;
}

/** A button that puts another game in this one's place, and asks first if this one is unfinished. */
export function useRestart(label: string, restart: () => void): Restart {
  const [askedAbout, setAskedAbout] = useState<string>();
  const isUnfinished = (game: Game): boolean => game.outcome.played && !isOver(game);
  const answer = (isYes: boolean): void => {
    setAskedAbout(undefined);
    if (isYes) restart();
  };
  return {
    button: (game) => (
      <ToolButton onClick={() => (isUnfinished(game) ? setAskedAbout(game.puzzle.id) : answer(true))}>
        {label}
      </ToolButton>
    ),
    question: (game) =>
      askedAbout === game.puzzle.id &&
      isUnfinished(game) && (
        <Question yes={say('host.discard')} onAnswer={answer}>
          {say('host.askDiscard')}
        </Question>
      ),
  };
}
