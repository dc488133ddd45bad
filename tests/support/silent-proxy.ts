import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** Stands before a local database for the length of the current test. */
export async function proxyTo(database: string) {
  const url = new URL(database);
  const target = Number(url.port);
  const sockets = new Set<Socket>();
  const server = createServer({ allowHalfOpen: true }, (client) => {
    const upstream = connect(target, '127.0.0.1');
    for (const socket of [client, upstream]) sockets.add(socket.on('error', () => {}));
    client.pipe(upstream).pipe(client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(close);
  url.port = String((server.address() as AddressInfo).port);
  return {
    url: url.href,
    close,
    /** The open connections stay open and carry nothing more, in either direction. New ones work. */
    failOver() {
      for (const socket of sockets) socket.unpipe().pause();
    },
  };
}
