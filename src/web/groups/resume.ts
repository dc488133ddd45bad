import type { App } from '../app/context.ts';

/** The text that is there while this device is in a group. */
export const SEATS_KEY = 'groups';

/** Sends a member's moves from any page. Other devices load nothing. */
export function followGroups(app: App): void {
  if (app.site.hasGroups && app.storage.texts.read(SEATS_KEY)) {
    import('./member/sending/sender.ts').then(({ senderOf }) => senderOf(app), app.network.noteFailure);
  }
}
