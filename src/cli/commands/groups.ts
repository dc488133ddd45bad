import type { Command } from 'commander';
import { orThrow } from '../../core/refusal.ts';
import { addCommand } from '../kit/options.ts';
import { type JsonOption, report } from '../kit/output.ts';

export function register(program: Command): void {
  const groups = program
    .command('groups')
    .description('list and remove classes and leagues')
    .addHelpText('after', '\nExample:\n  reckon groups list');

  addCommand(
    groups,
    'list [search]',
    'list the groups, or those with this code or with this in their name',
    'reckon groups list',
  ).action(async (search: string | undefined, options: JsonOption) => {
    const { counted } = await import('../../language/english.ts');
    const { listGroups } = await import('../../community/groups/oversight.ts');
    const { withPublisher } = await import('../kit/publisher.ts');
    const listed = await withPublisher((publisher) => listGroups(publisher, search), {
      ifAbsent: 'imagine',
      anyZone: true,
    });
    report(options, listed, () =>
      listed.length > 0
        ? listed.map(
            ({ id, name, members, usedOn }) => `${id}  last used ${usedOn}  ${name} (${counted(members, 'member')})`,
          )
        : ['No group was found.'],
    );
  });

  addCommand(
    groups,
    'remove <group>',
    'delete the group with this ID or code, and all its members’ work',
    'reckon groups remove 7KQ2M-X90BD',
  ).action(async (typed: string, options: JsonOption) => {
    const { removeGroup } = await import('../../community/groups/oversight.ts');
    const { withPublisher } = await import('../kit/publisher.ts');
    const { id, name } = orThrow(
      await withPublisher((publisher) => removeGroup(publisher, typed), { ifAbsent: 'refuse', anyZone: true }),
    );
    report(options, { removed: id, name }, () => [`Removed ${name}.`]);
  });
}
