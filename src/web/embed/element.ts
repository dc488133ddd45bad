// `/embed.js`: a classic script for other sites' pages. It cannot import a chunk, so it shares no code with other entries.
import type { ElementSettings, FrameMessage } from '../../formats/embed.ts';

/** The server wraps this script in a function that takes it. */
declare const SETTINGS: ElementSettings;

/**
 * Boards size themselves by their window's height, so a window that followed its content would change that content.
 * The frame is at least this tall, where every such size has reached its limit, and the element cuts off what is spare.
 */
const MIN_FRAME_HEIGHT = 1280;
const SCRIPT = (document.currentScript as HTMLScriptElement).src;

class ReckonPuzzle extends HTMLElement {
  static observedAttributes = ['game', 'level', 'date', 'language', 'link', 'theme', 'site'];
  private readonly opening = document.createElement('div');
  private frame?: HTMLIFrameElement;

  constructor() {
    super();
    // Neither is an inline style, which the page's Content-Security-Policy might forbid.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(
      ':host(:not([hidden])){display:block}div{overflow:clip}iframe{display:block;width:100%;border:0}',
    );
    const shadow = this.attachShadow({ mode: 'open' });
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.opening);
  }

  connectedCallback(): void {
    addEventListener('message', this);
    this.attributeChangedCallback();
  }

  disconnectedCallback(): void {
    removeEventListener('message', this);
  }

  /** Attributes that are set together load one puzzle. */
  attributeChangedCallback(): void {
    queueMicrotask(() => this.isConnected && this.load());
  }

  handleEvent({ source, origin, data }: MessageEvent<FrameMessage | null>): void {
    const { frame } = this;
    if (!frame || source !== frame.contentWindow || origin !== new URL(frame.src).origin) return;
    if (data?.reckon === 'size') {
      frame.title = this.title || data.title;
      this.resize(frame, data.height);
    } else if (data?.reckon === 'start' || data?.reckon === 'complete') {
      this.dispatchEvent(
        new CustomEvent(`reckon-${data.reckon}`, { detail: data.detail, bubbles: true, composed: true }),
      );
    }
  }

  private address(): string {
    const given = (name: string): string => this.getAttribute(name)?.trim() ?? '';
    const word = (name: string): string => given(name).toLowerCase();
    const slot = [word('game'), word('level')].filter(Boolean).join('/');
    const path = [SETTINGS.slots[slot] ?? slot, word('date').replace('today', '')].filter(Boolean).join('/');
    const [language] = word('language').split(/[-_]/);
    const prefix = SETTINGS.languages.includes(language) ? `${language}/` : '';
    const home = given('site') ? new URL(given('site').replace(/\/*$/, '/'), SCRIPT) : SCRIPT;
    const url = new URL(`${prefix}embed/${given('link') ? 'play' : path}`, home);
    url.search = `fit${word('theme') && `&theme=${word('theme')}`}`;
    url.hash = given('link').split('#').at(-1) ?? '';
    return url.href;
  }

  /** A new frame each time, since a frame that is sent elsewhere adds to the page's history. */
  private load(): void {
    const src = this.address();
    if (src === this.frame?.src) return;
    const frame = document.createElement('iframe');
    Object.assign(frame, { src, title: this.title || SETTINGS.name, allow: 'clipboard-write; web-share' });
    this.resize(frame, this.opening.offsetHeight || SETTINGS.height);
    this.opening.replaceChildren(frame);
    this.frame = frame;
  }

  private resize(frame: HTMLIFrameElement, height: number): void {
    this.opening.style.height = `${height}px`;
    frame.style.height = `${Math.max(height, MIN_FRAME_HEIGHT)}px`;
  }
}

// Each pasted piece of code brings the script again.
if (!customElements.get('reckon-puzzle')) customElements.define('reckon-puzzle', ReckonPuzzle);
