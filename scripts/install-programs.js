// Installs the named programs, or else all that the tests use and are missing, from Debian's packages. It needs root.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { missingPrograms, PROGRAMS } from './programs.js';
import { run } from './set-up.js';

/** While these exist, a package starts no service and PostgreSQL makes no cluster. The tests start their own. */
const RESTRAINTS = {
  '/usr/sbin/policy-rc.d': '#!/bin/sh\nexit 101\n',
  '/etc/postgresql-common/createcluster.d/no-cluster.conf': 'create_main_cluster = false\n',
};

const names = process.argv.length > 2 ? process.argv.slice(2) : missingPrograms();

if (names.length > 0) {
  for (const [path, text] of Object.entries(RESTRAINTS)) {
    if (existsSync(path)) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { mode: 0o755 });
    process.once('exit', () => rmSync(path));
  }
  const packages = names.flatMap((name) => PROGRAMS[name].packages);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '--quiet'], { env });
  run('apt-get', ['install', '--yes', '--quiet', ...packages], { env });
}
