// Run as a process of its own: it is killed with every migration done and none committed.
import { MIGRATIONS } from '../../src/publishing/database/migrate.ts';
import { openDatabase } from '../../src/publishing/database/open.ts';

await openDatabase(process.argv[2], [...MIGRATIONS, async () => void process.kill(process.pid, 'SIGKILL')]);
