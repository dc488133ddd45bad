import { Hono } from 'hono';
import type { Routes, ServerContext } from '../context.ts';
import { asEditor, editorOnly, signInHandler, signOutHandler } from './access.tsx';
import { audienceDeskRoutes } from './audience.tsx';
import { brandDeskRoutes } from './brand/routes.tsx';
import { calendarRoutes } from './calendar.tsx';
import { composeRoutes } from './compose.tsx';
import { correctionRoutes } from './corrections.tsx';
import { dayRoutes } from './day.tsx';
import { embedCodeRoutes } from './embed.tsx';
import { entryRoutes } from './entries.ts';
import { fillRoutes } from './fill-form.tsx';
import { redirectTo } from './frame.tsx';
import { groupListRoutes } from './groups.tsx';
import { importRoutes } from './import.tsx';
import { lineupRoutes } from './lineup.tsx';
import { logRoutes } from './log.tsx';
import { writeOnce } from './once.ts';
import { printRoutes } from './print.tsx';
import { previewRoutes } from './puzzle-preview.tsx';
import { queueRoutes } from './queue.tsx';
import { reviseRoutes } from './revise.tsx';
import { settingsRoutes } from './settings/routes.tsx';
import { setupRoutes } from './setup.tsx';
import { walkthroughEditorRoutes } from './walkthrough-editor.tsx';
import { walkthroughListRoutes } from './walkthroughs.tsx';

const PARTS = [
  calendarRoutes,
  dayRoutes,
  printRoutes,
  embedCodeRoutes,
  queueRoutes,
  entryRoutes,
  fillRoutes,
  composeRoutes,
  previewRoutes,
  reviseRoutes,
  importRoutes,
  lineupRoutes,
  brandDeskRoutes,
  setupRoutes,
  correctionRoutes,
  walkthroughListRoutes,
  walkthroughEditorRoutes,
  groupListRoutes,
  audienceDeskRoutes,
  settingsRoutes,
  logRoutes,
];

/** The editor's desk. Only signing in comes before the guard. */
export function deskRoutes(context: ServerContext): Routes {
  const routes: Routes = new Hono();
  if (context.site.isStatic) return routes;
  routes.post('/sign-in', signInHandler(context));
  routes.use(editorOnly(context));
  routes.get('/sign-in', (c) => redirectTo(context, c, ''));
  routes.post('/sign-out', signOutHandler(context));
  routes.use(writeOnce(context));
  for (const part of PARTS) routes.route('/', part(asEditor(context)));
  return routes;
}
