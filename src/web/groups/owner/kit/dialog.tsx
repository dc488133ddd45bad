import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { say } from '../../../../language/say.ts';
import { useAction } from './use-action.tsx';
import './kit.css';

interface DialogProps {
  readonly title: ComponentChildren;
  readonly isWide?: boolean;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Open for as long as it is drawn. */
export function Dialog({ title, isWide, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    // Closing, unlike removing, gives the focus back.
    return () => shown?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={isWide ? 'owner-dialog is-wide stack' : 'owner-dialog stack'}
      aria-labelledby={heading}
      onClose={onClose}
    >
      <header class="owner-heading">
        <h2 id={heading}>{title}</h2>
        <button type="button" class="button small" onClick={onClose}>
          {say('slide.close')}
        </button>
      </header>
      {children}
    </dialog>
  );
}

interface OpenerProps {
  readonly label: string;
  readonly class?: string;
  /** By default the button's words. */
  readonly title?: string;
  readonly children: (close: () => void) => ComponentChildren;
}

/** A button that opens a dialog. */
export function Opener({ label, title = label, children, ...button }: OpenerProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" class="button" {...button} onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && (
        <Dialog title={title} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}

interface ConfirmedProps {
  readonly label: string;
  readonly isDanger?: boolean;
  /** What would follow. */
  readonly children: ComponentChildren;
  readonly yes: string;
  /** Gives a refusal if it fails. */
  readonly work: () => Promise<unknown>;
  readonly onDone?: () => void;
}

/** A button for what cannot be undone, which asks first. */
export function Confirmed({ label, isDanger, ...question }: ConfirmedProps): VNode {
  return (
    <Opener label={label} class={isDanger ? 'button danger' : 'button'}>
      {(close) => <Question {...question} isDanger={isDanger} close={close} />}
    </Opener>
  );
}

function Question(props: Omit<ConfirmedProps, 'label'> & { readonly close: () => void }): VNode {
  const { children, yes, isDanger, work, onDone, close } = props;
  const { run, isBusy, notice } = useAction();
  const finish = (): void => {
    close();
    onDone?.();
  };
  return (
    <>
      {children}
      {notice}
      <p class="row">
        <button
          type="button"
          class={isDanger ? 'button danger' : 'button primary'}
          aria-disabled={isBusy}
          onClick={() => run(work, finish)}
        >
          {yes}
        </button>
        <button type="button" class="button" onClick={close}>
          {say('owner.cancel')}
        </button>
      </p>
    </>
  );
}
