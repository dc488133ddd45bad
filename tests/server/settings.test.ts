import { expect, it } from 'vitest';
import { DEFAULT_OPTIONS } from '../../src/formats/options.ts';
import { readLog } from '../../src/publishing/editor/log.ts';
import { optionVersion, readOptions, setOption } from '../../src/publishing/options.ts';
import { onBothDatabases, openContext } from '../support/databases.ts';

onBothDatabases((newDatabase) => {
  it('keeps an option, logs it once, and refuses an edit of an older version', async () => {
    const context = await openContext(newDatabase());
    expect(await readOptions(context)).toEqual(DEFAULT_OPTIONS);
    const change = { summary: 'Switched groups off', version: optionVersion(DEFAULT_OPTIONS.groups) };
    expect(await setOption(context, 'groups', { isOn: false }, change)).toBeUndefined();
    expect(await setOption(context, 'groups', { isOn: false }, change)).toBeUndefined();
    expect(await setOption(context, 'groups', { isOn: true }, change)).toMatchObject({ code: 'changed' });
    expect(await readOptions(context)).toEqual({ ...DEFAULT_OPTIONS, groups: { isOn: false } });
    expect((await readLog(context)).map(({ detail }) => detail)).toEqual(['Switched groups off']);
  });
});
