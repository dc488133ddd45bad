import type { ComponentChildren, VNode } from 'preact';
import { say } from '../../language/say.ts';
import { ToolButton } from '../kit/tool-button.tsx';

interface QuestionProps {
  /** What would be lost. */
  readonly children: ComponentChildren;
  readonly yes: string;
  readonly onAnswer: (isYes: boolean) => void;
}

/** Asks before a game is ended. */
export function Question({ children, yes, onAnswer }: QuestionProps): VNode {
  const answer = (isYes: boolean, { currentTarget }: MouseEvent): void => {
    // The pressed button is about to go, and must not take a keyboard's focus with it.
    const focused = document.activeElement;
    if (currentTarget === focused) focused?.closest('.host')?.querySelector<HTMLElement>('.host-tools')?.focus();
    onAnswer(isYes);
  };
  return (
    <div class="host-note notice warn stack">
      <p role="alert">{children}</p>
      <div class="row">
        <ToolButton onClick={(event) => answer(true, event)}>{yes}</ToolButton>
        <ToolButton onClick={(event) => answer(false, event)}>{say('host.keepPlaying')}</ToolButton>
      </div>
    </div>
  );
}
