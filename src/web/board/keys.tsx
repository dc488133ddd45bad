import type { ComponentChildren, VNode } from 'preact';
import { say } from '../../language/say.ts';

interface KeyProps {
  readonly onPress: () => void;
  /** For a key whose face does not say what it is. */
  readonly label?: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** Outlines on a 24 × 24 grid. */
const ICONS = {
  Delete: 'M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6',
  Undo: 'M8 4 3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4',
  Clear: 'M6 6l12 12M18 6 6 18',
  Shuffle: 'M3 7h4l8 10h6M3 17h4l8-10h6M18 4l3 3-3 3M18 14l3 3-3 3',
};

export function Key({ onPress, label, class: style = '', children }: KeyProps): VNode {
  return (
    <button type="button" class={`key ${style}`} aria-label={label} onClick={onPress}>
      {children}
    </button>
  );
}

export function Icon({ name }: { readonly name: keyof typeof ICONS }): VNode {
  return (
    <svg class="key-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

export function DeleteKey({ onPress }: Pick<KeyProps, 'onPress'>): VNode {
  return (
    <Key label={say('board.delete')} class="key-delete" onPress={onPress}>
      <Icon name="Delete" />
    </Key>
  );
}

export function EnterKey({ onPress }: Pick<KeyProps, 'onPress'>): VNode {
  return (
    <Key class="key-enter" onPress={onPress}>
      {say('board.enter')}
    </Key>
  );
}
