import type { TargetedEvent, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useApp } from '../app/context.ts';

/** What the keys that write nothing do, by `KeyboardEvent.key`. One that returns false leaves the key to the browser. */
export type Commands = Readonly<Record<string, (() => unknown) | undefined>>;

interface TypingFieldProps {
  readonly label: string;
  /** The entry as text, and the caret's place in it, for screen readers to review. */
  readonly value: string;
  readonly caret?: number;
  /** Text that was typed, composed or pasted. It replaces the entry if that was selected. */
  readonly onText: (text: string, replaces: boolean) => void;
  /** Also `Shift+Tab` and `Undo`. */
  readonly commands: Commands;
}

const OTHER_FIELDS = 'input:not([type=checkbox], [type=radio]), textarea, dialog[open]';
const CONTROLS = 'a, button, summary, input, select, [tabindex]';
/** They have no use for Enter. */
const SWITCHES = '[type=checkbox], [type=radio]';
const WRITING_KEYS = /^(\S|Dead|Paste)$/u;
const DELETING_KEYS = /^(Backspace|Delete)$/;

/**
 * An unseen input that takes what is typed anywhere on the page. Key events cannot tell what a dead key, AltGr or an
 * input method means, so text is read only from this field, once the system has composed it.
 */
export function TypingField(props: TypingFieldProps): VNode {
  const { keys } = useApp();
  const field = useRef<HTMLInputElement>(null);
  const latest = useRef(props);
  const replaces = useRef(false);
  latest.current = props;

  function mirrorEntry(): void {
    const { value, caret = value.length } = latest.current;
    if (!field.current) return;
    field.current.value = value;
    field.current.setSelectionRange(caret, caret);
  }

  function noteSelection(): void {
    replaces.current = field.current?.selectionStart !== field.current?.selectionEnd;
  }

  function deliver(text: string): void {
    latest.current.onText(text, replaces.current);
    mirrorEntry();
  }

  function onBeforeInput(event: TargetedEvent<HTMLInputElement, InputEvent>): void {
    if (event.isComposing || event.inputType.includes('Composition')) return;
    event.preventDefault();
    noteSelection();
    if (event.inputType.startsWith('insert')) deliver(event.data ?? '');
    else if (replaces.current) deliver('');
    else if (event.inputType.startsWith('delete')) props.commands.Backspace?.();
  }

  useLayoutEffect(mirrorEntry, [props.value, props.caret]);

  useLayoutEffect(() => {
    const input = field.current;
    if (!input) return;
    const focus = (): void => input.focus({ preventScroll: true });

    function onKeyDown(event: KeyboardEvent): void {
      const elsewhere = event.target === input ? undefined : (event.target as Element);
      if (event.isComposing || elsewhere?.closest(OTHER_FIELDS)) return;
      const key = nameOf(event);
      const wasHeldWhileLoading = event.eventPhase === Event.NONE;
      noteSelection();
      if (wasHeldWhileLoading && key.length === 1) deliver(key);
      else if (WRITING_KEYS.test(key) || (replaces.current && DELETING_KEYS.test(key))) focus();
      else if (!isMeantFor(elsewhere, key)) {
        const command = latest.current.commands[key];
        if (!command || command() === false) return;
        event.preventDefault();
        focus();
      }
    }

    focus();
    return keys.listen(onKeyDown);
  }, []);

  return (
    <input
      ref={field}
      class="typing-field"
      aria-label={props.label}
      inputMode="none"
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      onBeforeInput={onBeforeInput}
      onCompositionStart={noteSelection}
      onCompositionEnd={(event) => deliver(event.data)}
    />
  );
}

/** Whether a key belongs to the element that has the focus: Enter presses a button, and Tab moves on from anywhere. */
function isMeantFor(focused: Element | undefined, key: string): boolean {
  if (focused?.matches(SWITCHES) && !/Tab$|^Arrow/.test(key)) return false;
  return key.endsWith('Tab') ? focused !== undefined : key !== 'Backspace' && !!focused?.matches(CONTROLS);
}

/** The key's name. Shortcuts, which belong to the browser, have none, except for the two that edit text. */
function nameOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  // AltGr arrives as Control with Alt, and Option writes symbols on a Mac.
  if (altKey) return key.length === 1 || key === 'Dead' ? key : '';
  if (ctrlKey || metaKey) return key === 'v' ? 'Paste' : key === 'z' ? 'Undo' : '';
  return shiftKey && key === 'Tab' ? 'Shift+Tab' : key;
}
