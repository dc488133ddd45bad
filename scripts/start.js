import { build, install } from './set-up.js';

install();
build();
// In this process, so that a signal reaches the server itself.
process.argv.splice(2, 0, 'serve');
import('../dist/node/reckon.js');
