import type { ComponentChildren, VNode } from 'preact';
import { say } from '../../language/say.ts';
import { ToolButton } from '../kit/tool-button.tsx';
import { handOverFocus } from './focus.ts';

interface QuestionProps {
  /** What would be lost. */
  readonly children: ComponentChildren;
  readonly yes: string;
  readonly onAnswer: (isYes: boolean) => void;
}

/** Asks before a game is ended. */
export function Question({ children, yes, onAnswer }: QuestionProps): VNode {
  const answer = (isYes: boolean, event: MouseEvent): void => {
    handOverFocus(event);
    onAnswer(isYes);
  };
  return (
    <div class="host-note notice warn">
      <p role="alert">{children}</p>
      <div class="row">
        <ToolButton onClick={(event) => answer(true, event)}>{yes}</ToolButton>
        <ToolButton onClick={(event) => answer(false, event)}>{say('host.keepPlaying')}</ToolButton>
      </div>
    </div>
  );
}
