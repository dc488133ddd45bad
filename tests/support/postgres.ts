import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { lacks, pathOf } from './programs.ts';

export const hasPostgres = !lacks('postgres');

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export type Cluster = Awaited<ReturnType<typeof startPostgres>>;

/** A throwaway cluster on a free port. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'reckon-postgres-'));
  // PostgreSQL refuses to run as root.
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);

  const data = join(folder, 'data');
  const port = String(await freePort());
  const run = (program: string, ...args: string[]) =>
    execFileSync(join(dirname(realpathSync(pathOf('postgres'))), program), args, {
      ...user,
      cwd: folder,
      stdio: 'pipe',
    });
  let databases = 0;

  const cluster = {
    folder,
    /** Who owns the folder and runs the server, if not this process's user. */
    user,
    start() {
      const options = `-p ${port} -k ${folder} -c listen_addresses=127.0.0.1 -c fsync=off`;
      run('pg_ctl', 'start', '--wait', '-D', data, '-l', join(folder, 'log'), '-o', options);
    },
    /** Cuts every connection, and keeps the data. */
    halt() {
      if (existsSync(join(data, 'postmaster.pid'))) run('pg_ctl', 'stop', '--wait', '-D', data, '-m', 'fast');
    },
    /** Returns the URL of a new, empty database. */
    createDatabase() {
      const name = `site${++databases}`;
      run('createdb', '-h', '127.0.0.1', '-p', port, '-U', 'reckon', name);
      return `postgres://reckon:not-for-logs@127.0.0.1:${port}/${name}`;
    },
    stop() {
      cluster.halt();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  run('initdb', '-D', data, '-U', 'reckon', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
  cluster.start();
  return cluster;
}
