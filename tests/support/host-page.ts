import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

/** Lists what the embedded games tell the page, in `#heard`. */
const LISTENER = `for (const name of ['start', 'complete']) {
  addEventListener('reckon-' + name, ({ target, detail }) => {
    const line = document.getElementById('heard').appendChild(document.createElement('li'));
    line.textContent = [target.id, name, ...Object.values(detail)].join(' ');
  });
}`;

/** Somebody else's page. It is at `localhost`, which to a browser is another site than the 127.0.0.1 of a test's Reckon. */
export async function serveHostPage(content: string) {
  const page = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <title>The Gazette</title><script>${LISTENER}</script><h1>The Gazette</h1>${content}<ol id="heard"></ol>`;
  const server = createServer((_, response) => response.writeHead(200, { 'Content-Type': 'text/html' }).end(page));
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}/`,
    close() {
      server.close().closeAllConnections();
    },
  };
}
