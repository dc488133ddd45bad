import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const versionsIn = (folder) => (existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name, 'bin')) : []);

/** What the tests use besides Node: each program's commands, its places off PATH, and its Debian packages. */
export const PROGRAMS = {
  chromium: {
    commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'Google Chrome'],
    folders: ['/Applications/Google Chrome.app/Contents/MacOS', 'C:\\Program Files\\Google\\Chrome\\Application'],
    packages: ['chromium', 'fonts-dejavu-core', 'fonts-liberation'],
  },
  firefox: {
    commands: ['firefox-esr', 'firefox'],
    folders: ['/Applications/Firefox.app/Contents/MacOS', 'C:\\Program Files\\Mozilla Firefox'],
    packages: ['firefox-esr'],
  },
  webkit: { commands: ['WebKitWebDriver'], packages: ['webkit2gtk-driver'] },
  xvfb: { commands: ['Xvfb'], packages: ['xvfb', 'xauth'] },
  postgres: { commands: ['initdb'], folders: versionsIn('/usr/lib/postgresql'), packages: ['postgresql'] },
  pgbouncer: { commands: ['pgbouncer'], folders: ['/usr/sbin'], packages: ['pgbouncer'] },
  nginx: { commands: ['nginx'], folders: ['/usr/sbin'], packages: ['nginx-light'] },
  rsync: { commands: ['rsync'], packages: ['rsync'] },
  openssl: { commands: ['openssl'], packages: ['openssl'] },
  libreoffice: { commands: ['soffice'], packages: ['libreoffice-calc-nogui'] },
  sh: { commands: ['sh'], packages: ['dash'] },
};

/** Where a program is, if it is installed. */
export function findProgram(name) {
  const { commands, folders = [] } = PROGRAMS[name];
  const places = [...(process.env.PATH ?? '').split(delimiter), ...folders];
  return commands
    .flatMap((command) => places.map((place) => join(place, process.platform === 'win32' ? `${command}.exe` : command)))
    .find((path) => existsSync(path));
}

export const missingPrograms = () => Object.keys(PROGRAMS).filter((name) => !findProgram(name));
