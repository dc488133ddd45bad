import type { Command } from 'commander';
import { addCommand } from '../kit/options.ts';
import { type JsonOption, report } from '../kit/output.ts';

interface ServeOptions extends JsonOption {
  readonly port?: string;
  readonly host?: string;
}

export function register(program: Command): void {
  addCommand(program, 'serve', 'run the site', 'reckon serve --port 8080')
    .option('--port <number>', 'the port, or 0 for any free one (default: PORT, or 3000)')
    .option('--host <address>', 'the address to listen on (default: HOST, or 127.0.0.1)')
    .action(async (options: ServeOptions) => {
      const { startServer } = await import('../../server/serve.ts');
      const { env } = process;
      const { address, newDatabase, stop } = await startServer({
        ...env,
        PORT: options.port ?? env.PORT,
        HOST: options.host ?? env.HOST,
      });
      // `npm start` passes on a Ctrl+C that this process has also had, so a second signal is no reason to hurry.
      const signal = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
      report(options, { address, newDatabase }, () => [
        `Reckon is running at ${address}`,
        ...(newDatabase ? [`Made a new database at ${newDatabase}`] : []),
      ]);
      await signal;
      await stop();
    });
}
