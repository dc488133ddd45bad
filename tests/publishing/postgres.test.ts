import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { DEFAULT_LINEUP } from '../../src/games/slots.ts';
import { releaseToday } from '../../src/publishing/days/release.ts';
import { readLog, record } from '../../src/publishing/editor/log.ts';
import { edit } from '../../src/publishing/publisher.ts';
import { siteIdentity } from '../../src/publishing/site.ts';
import { MIGRATIONS } from '../../src/store/migrate.ts';
import { openDatabase, openStore } from '../../src/store/open.ts';
import { openContext } from '../support/databases.ts';
import { type Cluster, freePort, hasPostgres, startPostgres } from '../support/postgres.ts';
import { lacks, pathOf } from '../support/programs.ts';
import { quickJobs } from '../support/quick-jobs.ts';
import { postReport, serve } from '../support/released-site.ts';
import { proxyTo } from '../support/silent-proxy.ts';

const rowOf = async (db, query) => (await query.execute(db)).rows[0];

describe.skipIf(!hasPostgres)('PostgreSQL', () => {
  let cluster: Cluster;
  beforeAll(async () => {
    cluster = await startPostgres();
    return cluster.stop;
  });

  it('recovers from a failover in which a whole pool, and an edit with its lock, go silent', {
    timeout: 120_000,
  }, async () => {
    const database = cluster.createDatabase();
    const direct = await openContext(database, { runJob: quickJobs });
    await releaseToday(direct);
    const proxy = await proxyTo(database);
    const site = await serve(proxy.url);
    await site.json('/api/today.json');

    // Requests that wait behind a lock each take a connection, until the pool is full.
    let waiting: Promise<Response>[] = [];
    await direct.db.transaction().execute(async (db) => {
      await sql`lock table slots`.execute(db);
      waiting = Array.from({ length: 10 }, () => site.fetch('/healthz'));
      const blocked = sql`select count(*)::int as count from pg_locks where not granted`;
      await expect.poll(() => rowOf(db, blocked), { timeout: 8_000 }).toEqual({ count: 10 });
    });
    await Promise.all(waiting);

    const vanishing = await openContext(proxy.url);
    // Before that context is closed, which would wait for its edit.
    onTestFinished(proxy.close);
    await new Promise((resolve) => {
      edit(vanishing, async () => resolve(proxy.failOver())).catch(() => {});
    });
    const during = await Promise.all(Array.from({ length: 10 }, () => site.fetch('/healthz')));
    expect(during.map(({ status }) => status)).toContain(503);
    expect((await site.fetch('/api/today.json')).status).toBe(200);

    await expect.poll(async () => (await site.json('/healthz')).status, { timeout: 40_000 }).toBe('ok');
    await site.setClock('2031-03-11T00:00:00Z');
    await expect.poll(async () => (await site.json('/api/today.json')).date, { timeout: 40_000 }).toBe('2031-03-11');
    const after = await Promise.all(Array.from({ length: 10 }, () => site.fetch('/healthz')));
    expect(after.map(({ status }) => status)).toEqual(Array(10).fill(200));
    expect((await postReport(site, 'after')).status).toBe(200);
  });

  it('drops a connection to a server that has become read-only', async () => {
    const { db, isWritable } = await openStore(cluster.createDatabase());
    onTestFinished(() => db.destroy());
    const write = () => db.insertInto('slots').values({ slot: 'tiles/easy', generated: 0 }).execute();
    await sql`set default_transaction_read_only = on`.execute(db);
    await expect(write()).rejects.toThrow(/read-only/);
    expect(isWritable()).toBe(false);
    await write();
    expect(isWritable()).toBe(true);
  });

  it('finds its site, and upgrades it in place, after a schema is named for the user', async () => {
    const database = cluster.createDatabase();
    await expect(openStore(database, { mustExist: true })).rejects.toThrow(/no site in the database/);
    const { db } = await openContext(database);
    const identity = await siteIdentity(db);
    await sql`create schema reckon`.execute(db);

    const again = await openDatabase(database, [...MIGRATIONS, (db) => sql`create table later (id int)`.execute(db)]);
    onTestFinished(() => again.destroy());
    expect(await siteIdentity(again)).toBe(identity);
    expect(new Set((await again.introspection.getTables()).map(({ schema }) => schema))).toEqual(new Set(['public']));
  });

  it.skipIf(lacks('pgbouncer'))('leaves no setting behind in a session that PgBouncer shares', async () => {
    const url = new URL(cluster.createDatabase());
    const [port, settings] = [await freePort(), join(cluster.folder, 'pgbouncer.ini')];
    const lines = [
      '[databases]',
      `* = host=127.0.0.1 port=${url.port} user=reckon`,
      '[pgbouncer]',
      ...['listen_addr = 127.0.0.1', `listen_port = ${port}`, 'unix_socket_dir =', 'auth_type = any'],
      ...['pool_mode = transaction', 'default_pool_size = 1'],
    ];
    writeFileSync(settings, lines.join('\n'));
    const bouncer = spawn(pathOf('pgbouncer'), [settings], { ...cluster.user, stdio: 'ignore' });
    onTestFinished(async () => void (bouncer.kill('SIGKILL') && (await once(bouncer, 'exit'))));
    url.port = String(port);
    await expect.poll(() => openDatabase(url.href).then((db) => db.destroy()), { timeout: 20_000 }).toBeUndefined();

    const [context, neighbor] = [await openContext(url.href, { runJob: quickJobs }), await openContext(url.href)];
    const timeout = sql`select current_setting('idle_in_transaction_session_timeout') as timeout`;
    expect((await releaseToday(context)).released).toHaveLength(DEFAULT_LINEUP.length);
    expect(await edit(context, ({ db }) => rowOf(db, timeout))).toEqual({ timeout: '20s' });
    expect(await rowOf(neighbor.db, timeout)).toEqual({ timeout: '0' });
  });

  it.skipIf(lacks('openssl'))('reads sslmode as psql does, given a self-signed certificate', async () => {
    const database = cluster.createDatabase();
    const [key, certificate] = ['server.key', 'server.crt'].map((name) => join(cluster.folder, 'data', name));
    const request = ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-subj', '/CN=localhost'];
    execFileSync(pathOf('openssl'), [...request, '-keyout', key, '-out', certificate], { stdio: 'pipe' });
    if (cluster.user) chownSync(key, cluster.user.uid, cluster.user.gid);
    await sql`alter system set ssl = on`.execute((await openContext(database)).db);
    cluster.halt();
    cluster.start();

    const context = await openContext(`${database}?sslmode=require`);
    await record(context, 'test', 'Encrypted');
    expect(await rowOf(context.db, sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`)).toEqual({
      ssl: true,
    });
    await expect(openDatabase(`${database}?sslmode=verify-full`)).rejects.toThrow(/self.signed/);
    const byName = database.replace('127.0.0.1', 'localhost');
    expect(await readLog(await openContext(`${byName}?sslmode=verify-full&sslrootcert=${certificate}`))).toHaveLength(
      1,
    );
  });
});
