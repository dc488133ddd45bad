import type { Command } from 'commander';
import { orThrow } from '../../core/refusal.ts';
import { WALKTHROUGH_GAMES } from '../../games/walkthroughs.ts';
import { counted, listed } from '../../language/english.ts';
import { gameName } from '../../language/names.ts';
import { addCommand } from '../kit/options.ts';
import { type JsonOption, report } from '../kit/output.ts';

export function register(program: Command): void {
  const games = WALKTHROUGH_GAMES.map((game) => gameName({ game }));
  const walkthroughs = program
    .command('walkthroughs')
    .description(`list and approve the articles that explain ${listed(games)} puzzles`)
    .addHelpText('after', '\nExample:\n  reckon walkthroughs approve');

  addCommand(walkthroughs, 'list', 'show every walkthrough and its state', 'reckon walkthroughs list').action(list);
  addCommand(
    walkthroughs,
    'approve [slug...]',
    'check and publish drafts; with no slug, the starter drafts of a new site',
    'reckon walkthroughs approve',
  ).action(approve);
}

async function list(options: JsonOption): Promise<void> {
  const { editorsWalkthroughs } = await import('../../publishing/walkthroughs/drafts.ts');
  const { preparationOf } = await import('../../publishing/walkthroughs/walkthrough.ts');
  const { withPublisher } = await import('../kit/publisher.ts');
  const rows = (await withPublisher(editorsWalkthroughs, { ifAbsent: 'imagine' })).map((walkthrough) => {
    const { slug, title, status, problem, approach, puzzle, body } = walkthrough;
    return { slug, title, status, problem, approach: approach.id, prepared: preparationOf(walkthrough), puzzle, body };
  });
  report(options, rows, () =>
    rows.length > 0
      ? rows.map(({ slug, status, title, problem }) =>
          [`${slug.padEnd(28)}${status.padEnd(11)}${title}`, problem ?? []].flat().join('\n    '),
        )
      : ['There are no walkthroughs.'],
  );
}

async function approve(named: string[], options: JsonOption): Promise<void> {
  const { editorsWalkthroughs, isWaitingStarter } = await import('../../publishing/walkthroughs/drafts.ts');
  const { approveWalkthroughs } = await import('../../publishing/walkthroughs/write.ts');
  const { withPublisher } = await import('../kit/publisher.ts');
  await withPublisher(
    async (publisher) => {
      const starters = (await editorsWalkthroughs(publisher)).filter(isWaitingStarter).map(({ slug }) => slug);
      const approved = named.length > 0 ? [...new Set(named)] : starters;
      orThrow(await approveWalkthroughs(publisher, approved));
      report(options, { approved }, () => [
        approved.length > 0 ? `Published ${counted(approved.length, 'walkthrough')}.` : 'No starter draft is waiting.',
      ]);
    },
    { ifAbsent: 'create' },
  );
}
