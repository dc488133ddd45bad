import { build, install, run } from './set-up.js';

install();
build();
run(process.execPath, ['--import', 'tsx', 'bench/main.ts', ...process.argv.slice(2)]);
