/**
 * In a frame, `focus` takes the keyboard from the page outside, and both it and `scrollIntoView` scroll that page.
 * They are tamed here, for every game at once, so that no view need know that it may be embedded.
 */
export function leaveHostAlone(): void {
  const { focus } = HTMLElement.prototype;
  // `document.hasFocus()` would not do: in WebKit it can be false while keys arrive.
  let isInUse = top === self;
  const use = (): void => {
    isInUse = true;
  };
  addEventListener('mousedown', use, true);
  addEventListener('keydown', use, true);
  addEventListener('blur', () => {
    isInUse = top === self;
  });
  HTMLElement.prototype.focus = function () {
    if (isInUse) focus.call(this, { preventScroll: true });
  };
  Element.prototype.scrollIntoView = function () {
    scrollBy(0, this.getBoundingClientRect().top);
  };
  // A board keeps a click from moving the focus, which would then never come into the frame.
  addEventListener('mousedown', () => window.focus(), true);
}

/** Another level or day of the same game opens here, with no entry in the host's history. All else opens in a new tab. */
export function keepLinksOut(base: string): void {
  const [game] = location.pathname.slice(`${base}embed/`.length).split('/');
  addEventListener(
    'click',
    (event) => {
      const link = (event.target as Element).closest('a');
      if (!link) return;
      // The app's own handlers would lead the frame to a page that cannot be framed.
      event.stopPropagation();
      link.target = '_blank';
      const isSameGame = game !== 'play' && link.href.concat('/').startsWith(`${location.origin}${base}${game}/`);
      if (!isSameGame || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      history.replaceState(null, '', `${base}embed/${link.pathname.slice(base.length)}${location.search}`);
      dispatchEvent(new Event('popstate'));
    },
    true,
  );
}
