import type { HistoryEvent } from '../../formats/events.ts';
import type { App } from '../app/context.ts';

/** The code that reports is loaded by the first move, so that counting adds nothing to a page that is only opened. */
export function followAudience(app: App): void {
  const report = (saved: readonly HistoryEvent[]): unknown =>
    import('./reports.ts').then((loaded) => loaded.reportSaved(app, saved)).catch(app.network.noteFailure);
  app.history.lastSaved.watch(() => report(app.history.lastSaved.get()));
  app.network.reconnections.watch(() => report([]));
}
