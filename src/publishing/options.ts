import { type Refusal, refuse } from '../core/refusal.ts';
import { DEFAULT_OPTIONS, type OptionName, type SiteOptions } from '../formats/options.ts';
import { record } from './editor/log.ts';
import { versionOf } from './editor/version.ts';
import { edit, type Publisher } from './publisher.ts';

export async function readOptions({ db }: Pick<Publisher, 'db'>): Promise<SiteOptions> {
  const rows = await db.selectFrom('options').selectAll().orderBy('name').execute();
  return { ...DEFAULT_OPTIONS, ...Object.fromEntries(rows.map(({ name, value }) => [name, JSON.parse(value)])) };
}

export function optionVersion(value: SiteOptions[OptionName]): string {
  return versionOf(JSON.stringify(value));
}

interface OptionChange {
  /** For the log: "Switched groups off". */
  readonly summary: string;
  /** The `optionVersion` that the editor saw. */
  readonly version?: string;
}

/** Setting what is already set does nothing. */
export function setOption<Name extends OptionName>(
  publisher: Publisher,
  name: Name,
  chosen: SiteOptions[Name],
  { summary, version }: OptionChange,
): Promise<Refusal | undefined> {
  return edit(publisher, async (editing) => {
    const present = optionVersion((await readOptions(editing))[name]);
    if (present === optionVersion(chosen)) return;
    if (version !== undefined && version !== present) {
      return refuse(
        'changed',
        'Somebody else changed this while your page was open. Save again to replace their choice.',
      );
    }
    const value = JSON.stringify(chosen);
    await editing.db
      .insertInto('options')
      .values({ name, value })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
      .execute();
    await record(editing, 'settings', summary);
  });
}
