import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The built browser app. This file is two folders deep both as source and when bundled. */
export const WEB_FOLDER = join(fileURLToPath(import.meta.url), '../../../dist/web');
