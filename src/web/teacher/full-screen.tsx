import type { VNode } from 'preact';
import { say } from '../../language/say.ts';

function toggle(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.querySelector('.classroom')?.requestFullscreen());
}

export function FullScreenButton(): VNode | undefined {
  if (!document.fullscreenEnabled) return undefined;
  return (
    <button type="button" class="button small" onClick={toggle}>
      {say('classroom.fullScreen')}
    </button>
  );
}
