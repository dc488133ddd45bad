import { describe, expect, it } from 'vitest';
import { DEFAULT_OPTIONS } from '../../src/formats/options.ts';
import { createApp, siteRoutes } from '../../src/server/app.ts';
import { clientAddress } from '../../src/server/http/address.ts';
import { WRITE_LIMITS } from '../../src/server/http/limits.ts';
import { readServerSettings } from '../../src/server/settings.ts';
import { openContext } from '../support/databases.ts';

describe.each(WRITE_LIMITS)('writes under $path', ({ path, bytes, perMinute }) => {
  it('are refused past the size limit, declared or not', async () => {
    const context = await openContext();
    const body = new Uint8Array(bytes + 1);
    for (const headers of [{}, { 'content-length': String(body.length) }]) {
      const response = await context.request(path, { method: 'POST', body, headers });
      expect([response.status, await response.text()]).toEqual([413, expect.stringMatching(/limit is \d+ [kM]B/)]);
    }
  });

  it('are refused past the rate limit, until the minute is over', async () => {
    const context = await openContext();
    const write = () => context.request(path, { method: 'PUT' });
    for (let count = 0; count < perMinute; count++) expect((await write()).status).not.toBe(429);
    const refused = await write();
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '60']);
    expect((await context.request('/api/calendar.json')).status).toBe(200);
    context.setClock('2031-03-10T12:01:00Z');
    expect((await write()).status).not.toBe(429);
  });
});

it.each([
  ['', '127.0.0.1', '203.0.113.9', '127.0.0.1'],
  ['127.0.0.1', '198.51.100.1', '203.0.113.9', '198.51.100.1'],
  ['127.0.0.1', '::ffff:127.0.0.1', '192.0.2.1, 203.0.113.9', '203.0.113.9'],
  ['::1, 10.0.0.0/8', '::1', '192.0.2.1, 203.0.113.9, 10.1.2.3', '203.0.113.9'],
  ['127.0.0.1', '127.0.0.1', undefined, '127.0.0.1'],
  ['127.0.0.1', '127.0.0.1', 'nonsense', '127.0.0.1'],
  ['', '::ffff:198.51.100.1', undefined, '198.51.100.1'],
  ['127.0.0.1', '127.0.0.1', '203.0.113.9:4711', '203.0.113.9'],
  ['127.0.0.1, 10.0.0.0/8', '127.0.0.1', '[2001:0DB8::1]:4711, 10.1.2.3:80', '2001:db8:0:0::/64'],
  ['127.0.0.1', '127.0.0.1', '::ffff:cb00:7109', '203.0.113.9'],
  ['', 'fe80::1%eth0', undefined, 'fe80:0:0:0::/64'],
  ['', '2001:db8::5:6:7:8', undefined, '2001:db8:0:0::/64'],
  ['', '2001:db8:0:0:ffff::1', undefined, '2001:db8:0:0::/64'],
])(
  'trusting “%s”, takes a request from %s forwarded for %s to be from %s',
  (proxies, remoteAddress, header, client) => {
    const { trustedProxies } = readServerSettings({ RECKON_TRUSTED_PROXIES: proxies });
    const request = { req: { header: () => header }, env: { incoming: { socket: { remoteAddress } } } };
    expect(clientAddress(request, trustedProxies)).toBe(client);
  },
);

it.each([
  ['', '127.0.0.1', { 'X-Forwarded-For': '203.0.113.9' }, 'A proxy at 127.0.0.1 is not in RECKON_TRUSTED_PROXIES'],
  ['', '10.0.0.7', { Host: 'puzzles.example' }, 'A proxy at 10.0.0.7 is not in RECKON_TRUSTED_PROXIES'],
  ['', '198.51.100.1', { 'X-Real-IP': '203.0.113.9' }, 'A proxy is not in RECKON_TRUSTED_PROXIES'],
  ['::1', '::1', { Host: 'puzzles.example' }, 'The proxy at ::1 sends no address in X-Forwarded-For'],
  ['::1', '::1', { 'X-Forwarded-For': 'unknown' }, 'The proxy at ::1 sends no address in X-Forwarded-For'],
  ['::1', '::1', { 'X-Forwarded-For': '203.0.113.9:4711' }, undefined],
  ['::1', '::1', { Host: 'localhost:3000' }, undefined],
])('trusting “%s”, of requests from %s with %o tells the operator once: %s', async (proxies, peer, headers, word) => {
  const context = await openContext(undefined, { site: { origin: 'https://puzzles.example' } });
  const { trustedProxies } = readServerSettings({ RECKON_TRUSTED_PROXIES: proxies });
  const app = createApp({ ...context, trustedProxies });
  for (const path of ['/api/sync', '/tips']) {
    await app.request(path, { headers }, { incoming: { socket: { remoteAddress: peer } } });
  }
  expect(context.errors).toEqual(word ? [expect.stringContaining(word)] : []);
});

it('tells a visitor nothing of an error but that it happened', async () => {
  const context = await openContext();
  const app = createApp({ ...context, now: () => JSON.parse('a secret') });
  for (const path of ['/api/today.json', '/guess/2031-03-10']) {
    const response = await app.request(path);
    expect(response.status).toBe(500);
    expect(response.headers.get('content-security-policy')).not.toMatch(/unsafe/);
    expect(await response.text()).not.toMatch(/secret/);
  }
  expect(context.errors).toHaveLength(2);
});

it('describes in OpenAPI only routes that exist, and every one under /api', async () => {
  const options = { ...DEFAULT_OPTIONS, audience: { isOn: true } };
  const context = await openContext(undefined, { site: { options } });
  const { paths } = await (await context.request('/api/openapi.json')).json();
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(/\{.*/, '')}`),
  );
  const served = siteRoutes(context)
    .routes.filter(({ path }) => /^\/(api|healthz)/.test(path) && !/\*|openapi/.test(path))
    .map(({ method, path }) => `${method} ${path.replace(/:.*/, '')}`);
  expect(new Set(described)).toEqual(new Set(served));
});
