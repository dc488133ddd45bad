import type { MiddlewareHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';

/** Another site's page cannot send this type unasked, and so cannot write in its visitors' name. */
export const requireJson: MiddlewareHandler = (c, next) => {
  if (c.req.header('Content-Type')?.startsWith('application/json')) return next();
  throw new HTTPException(415, { message: 'Send the body as application/json.' });
};
