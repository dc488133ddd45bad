import type { Context, MiddlewareHandler } from 'hono';

const POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'";

declare module 'hono' {
  interface ContextVariableMap {
    framing?: { readonly ancestors?: string };
  }
}

/** Lets this one response be framed: by any page, unless `ancestors` names some. No other response can be. */
export function allowFraming(c: Context, ancestors?: string): void {
  c.set('framing', { ancestors });
}

/** For what is public and the same for everybody. No cookie is honored across origins. */
export const readableAnywhere: MiddlewareHandler = async (c, next) => {
  await next();
  c.header('Access-Control-Allow-Origin', '*');
};

export const securityHeaders: MiddlewareHandler = async (c, next) => {
  await next();
  const { ancestors } = (!c.error && c.get('framing')) || { ancestors: "'none'" };
  // `c.header` would copy the response each time.
  const { headers } = c.res;
  headers.set('Content-Security-Policy', ancestors ? `${POLICY}; frame-ancestors ${ancestors}` : POLICY);
  headers.set('X-Content-Type-Options', 'nosniff');
  headers.set('Referrer-Policy', 'same-origin');
  if (!headers.has('Cache-Control')) headers.set('Cache-Control', 'no-store');
};
