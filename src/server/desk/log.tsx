import { Hono } from 'hono';
import { readLog } from '../../publishing/editor/log.ts';
import type { Routes, ServerContext } from '../context.ts';
import { queryNumber } from './form.ts';
import { deskPage } from './frame.tsx';
import { Heading, Link, Moment } from './parts.tsx';

const PAGE_SIZE = 100;

export function logRoutes(context: ServerContext): Routes {
  const routes: Routes = new Hono();
  return routes.get('/log', async (c) => {
    const entries = await readLog(context, { before: queryNumber(c, 'before'), limit: PAGE_SIZE + 1 });
    return deskPage(
      context,
      c,
      { title: 'Log', tab: 'Log' },
      <>
        <Heading title="Log" />
        <table class="desk-log">
          <thead>
            <tr>
              <th>When ({context.timeZone})</th>
              <th>Who</th>
              <th>What was done</th>
            </tr>
          </thead>
          <tbody>
            {entries.slice(0, PAGE_SIZE).map(({ id, at, actor, detail }) => (
              <tr key={id}>
                <td class="muted">
                  <Moment at={at} timeZone={context.timeZone} />
                </td>
                <td>{actor}</td>
                <td>{detail}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {entries.length > PAGE_SIZE && (
          <Link class="button" to={`/log?before=${entries[PAGE_SIZE - 1].id}`}>
            Older entries
          </Link>
        )}
      </>,
    );
  });
}
