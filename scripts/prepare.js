import { existsSync } from 'node:fs';
import { build, install } from './set-up.js';

// npm runs this after it has installed, and also before packing a checkout in which it has not.
if (!existsSync('node_modules/vite')) install();
build();
