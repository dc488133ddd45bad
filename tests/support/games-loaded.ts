import { RULES, SCHEMAS } from '../../src/games/parts.ts';
import { PRESENTERS } from '../../src/ui/registry.ts';

// As a server or a command does when it opens a site.
await Promise.all([RULES.loadAll(), SCHEMAS.loadAll(), PRESENTERS.loadAll()]);
