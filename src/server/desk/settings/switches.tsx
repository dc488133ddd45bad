import type { Section } from './section.ts';

type Switch = 'groups' | 'audience';

function onOrOff(name: Switch, title: string, label: string, explanation: string): Section<Switch> {
  return {
    name,
    title,
    fields: ({ isOn }, typed) => (
      <>
        <p class="muted">{explanation}</p>
        <div class="desk-choices">
          <label>
            <input type="checkbox" name="on" checked={typed ? typed.has('on') : isOn} /> {label}
          </label>
        </div>
      </>
    ),
    read: (form) => ({ isOn: form.has('on') }),
    summary: ({ isOn }) => `Switched ${title.toLowerCase()} ${isOn ? 'on' : 'off'}`,
  };
}

export const GROUPS_SECTION = onOrOff(
  'groups',
  'Groups',
  'Let anybody make a class or a league',
  'While groups are off, no page links to them and none can be opened. Nothing is deleted.',
);

export const AUDIENCE_SECTION = onOrOff(
  'audience',
  'Audience figures',
  'Count how the daily puzzles are played',
  'Starts, completions, hints and finds are added up for each puzzle. No identifier, cookie or address is kept.',
);
