import { loadGames } from '../../src/server/load-games.ts';

// As a server or a command does when it opens a site.
await loadGames();
