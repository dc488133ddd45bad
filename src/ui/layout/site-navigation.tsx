import type { VNode } from 'preact';
import { GAMES } from '../../games/registry.ts';
import { slotPath, slotsOf } from '../../games/slots.ts';
import { worded } from '../../language/say.ts';
import { Contact } from './contact.tsx';
import type { Site } from './site.ts';

type Links = readonly (readonly [path: string, label: string])[];

interface NavigationProps {
  readonly site: Site;
  /** The page that is open. */
  readonly path?: string;
}

const GAME_LINKS: Links = GAMES.map(({ id, name }) => [slotPath(slotsOf(id)[0]), worded(name)]);
const RECORD_LINKS: Links = [
  ['calendar', 'Calendar'],
  ['stats', 'Statistics'],
];
const MENU: Readonly<Record<string, Links>> = {
  Play: [['', 'Today'], ...GAME_LINKS, ...RECORD_LINKS],
  Learn: [
    ['how-to-play', 'How to play'],
    ['tips', 'Tips'],
    ['walkthroughs', 'Walkthroughs'],
    ['glossary', 'Glossary'],
    ['method', 'Method'],
  ],
  Teach: [
    ['create', 'Create a puzzle'],
    ['worksheets', 'Worksheets'],
    ['classroom', 'Classroom'],
  ],
};
const FOOTER_LINKS: Links = [
  ['how-to-play', 'How to play'],
  ['updates', 'Updates'],
  ['corrections', 'Corrections'],
  ['feed.xml', 'Feed'],
];

export function SiteHeader({ site, path }: NavigationProps): VNode {
  return (
    <header class="site-header">
      <a class="site-name" href={site.base}>
        <img src={`${site.base}icon.svg`} alt="" width="26" height="26" />
        <span>{site.name}</span>
      </a>
      <nav aria-label="Site">
        <LinkList site={site} path={path} links={[...GAME_LINKS, ...RECORD_LINKS]} />
        <details class="site-menu">
          <summary>Menu</summary>
          <div>
            {Object.entries(MENU).map(([heading, links]) => (
              <div key={heading}>
                <p class="eyebrow">{heading}</p>
                <LinkList site={site} path={path} links={links} />
              </div>
            ))}
            <Appearance />
          </div>
        </details>
      </nav>
    </header>
  );
}

export function SiteFooter({ site }: NavigationProps): VNode {
  return (
    <footer class="site-footer">
      <nav aria-label="About this site">
        <LinkList site={site} links={FOOTER_LINKS} />
      </nav>
      {(site.contact || !site.isStatic) && (
        <p>
          Contact:{' '}
          {site.contact ? (
            <Contact contact={site.contact} />
          ) : (
            <a href={`${site.base}corrections`}>write to the editor</a>
          )}
        </p>
      )}
    </footer>
  );
}

/** A link is current on its own page, and less exactly on others of its kind: Tiles Easy on Tiles Hard. */
function currentness(target: string, path?: string): 'page' | 'true' | undefined {
  if (target === path) return 'page';
  return target.split('/')[0] === path?.split('/')[0] ? 'true' : undefined;
}

function LinkList({ site, path, links }: NavigationProps & { readonly links: Links }): VNode {
  return (
    <ul>
      {links.map(([target, label]) => (
        <li key={target}>
          <a href={site.base + target} aria-current={currentness(target, path)}>
            {label}
          </a>
        </li>
      ))}
    </ul>
  );
}

/** Hidden until the `site` script, which works these controls, has run. */
function Appearance(): VNode {
  return (
    <fieldset id="appearance" hidden>
      <legend class="eyebrow">Appearance</legend>
      <select name="theme" aria-label="Theme">
        <option value="">Automatic</option>
        <option value="light">Light</option>
        <option value="dark">Dark</option>
      </select>
      <label>
        <input type="checkbox" name="contrast" /> High contrast
      </label>
    </fieldset>
  );
}
