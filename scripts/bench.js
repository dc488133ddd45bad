import { run, setUp } from './set-up.js';

setUp();
run(process.execPath, ['--import', 'tsx', 'bench/main.ts', ...process.argv.slice(2)]);
