// Run as a process of its own: it is killed with every migration done and none committed.
import { MIGRATIONS } from '../../src/store/migrate.ts';
import { openDatabase } from '../../src/store/open.ts';

await openDatabase(process.argv[2], [...MIGRATIONS, async () => void process.kill(process.pid, 'SIGKILL')]);
