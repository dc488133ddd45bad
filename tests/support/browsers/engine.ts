export interface Size {
  width: number;
  height: number;
}

export const KEYS = {
  Enter: '\uE007',
  Escape: '\uE00C',
  Backspace: '\uE003',
  ArrowLeft: '\uE012',
  ArrowRight: '\uE014',
};

/** The little that differs between browsers: one tab in a profile of its own. `Device` builds the rest on it. */
export interface Engine {
  goto(url: string): Promise<void>;
  /** The value of an expression in the page, once it has settled. */
  evaluate(expression: string): Promise<unknown>;
  clickAt(x: number, y: number): Promise<void>;
  type(text: string): Promise<void>;
  press(key: keyof typeof KEYS): Promise<void>;
  /** Sets the size of the page, without the window's frame. */
  resize(size: Size): Promise<void>;
  /** A PNG of what is in view. */
  screenshot(): Promise<Uint8Array>;
  /** A PDF on A4. WebKit's driver cannot print. */
  print?(): Promise<Uint8Array>;
  close(): Promise<void>;
}

export interface Browser {
  newEngine(): Promise<Engine>;
  close(): Promise<void>;
}
