import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { BareId, Text } from '../../core/message.ts';
import { message } from '../../core/message.ts';
import { makeAppPath } from '../../formats/paths.ts';
import { GAMES } from '../../games/registry.ts';
import { type Slot, slotsOf } from '../../games/slots.ts';
import { say, worded } from '../../language/say.ts';
import { linkTo, Say } from '../kit/say.tsx';
import { HomeLink, Logo } from './brand.tsx';
import { Contact } from './contact.tsx';
import { LanguageChooser } from './languages.tsx';
import { hasGroups, type Site } from './site.ts';
import { TodaysSlots } from './todays-slots.ts';

type Links = readonly (readonly [path: string, label: Text])[];

interface NavigationProps {
  readonly site: Site;
  /** The page that is open. */
  readonly path?: string;
}

const RECORD_LINKS: Links = [
  ['calendar', message('menu.calendar')],
  ['stats', message('menu.statistics')],
];
/** The menu after its first part, which follows the line-up. */
const MENU: readonly (readonly [heading: BareId, links: Links])[] = [
  [
    'menu.learn',
    [
      ['how-to-play', message('guide.howToPlay')],
      ['tips', message('guide.tips')],
      ['walkthroughs', message('menu.walkthroughs')],
      ['solver', message('title.solver')],
      ['glossary', message('guide.glossary')],
      ['method', message('guide.method')],
    ],
  ],
  [
    'menu.teach',
    [
      ['create', message('menu.create')],
      ['worksheets', message('menu.worksheets')],
      ['classroom', message('menu.classroom')],
    ],
  ],
];
const GROUP_LINKS: Links = [
  ['join', message('title.join')],
  ['groups', message('menu.groups')],
];
const FOOTER_LINKS: Links = [
  ['how-to-play', message('guide.howToPlay')],
  ['updates', message('menu.updates')],
  ['corrections', message('menu.corrections')],
  ['feed.xml', message('menu.feed')],
];

/** Each game's first daily level or, where it has none, its practice. */
function gameLink({ id, name }: (typeof GAMES)[number], daily: readonly Slot[]): Links[number] {
  const slot = daily.find(({ game }) => game === id);
  return [makeAppPath(slot ? { page: 'daily', slot } : { page: 'practice', slot: slotsOf(id)[0] }), name];
}

export function SiteHeader({ site, path, hasLanguages }: NavigationProps & { readonly hasLanguages: boolean }): VNode {
  const daily = useContext(TodaysSlots);
  const dailyGames = GAMES.filter(({ id }) => daily.some(({ game }) => game === id));
  const play: Links = [['', message('menu.today')], ...GAMES.map((game) => gameLink(game, daily)), ...RECORD_LINKS];
  const together = hasGroups(site) ? [['menu.together', GROUP_LINKS] as const] : [];
  return (
    <header class="site-header">
      <a class="site-name" href={site.base}>
        <Logo site={site} />
      </a>
      <nav aria-label={say('menu.site')}>
        <LinkList
          site={site}
          path={path}
          links={[...dailyGames.map((game) => gameLink(game, daily)), ...RECORD_LINKS]}
        />
        <details class="site-menu">
          <summary>{say('menu.open')}</summary>
          <div>
            {[['menu.play', play] as const, ...MENU, ...together].map(([heading, links]) => (
              <div key={heading}>
                <p class="eyebrow">{say(heading)}</p>
                <LinkList site={site} path={path} links={links} leadsHome={heading === 'menu.play'} />
              </div>
            ))}
            {hasLanguages && <LanguageChooser site={site} path={path} />}
            <Appearance site={site} />
          </div>
        </details>
      </nav>
    </header>
  );
}

export function SiteFooter({ site }: NavigationProps): VNode {
  return (
    <footer class="site-footer">
      <nav aria-label={say('menu.about')}>
        <LinkList site={site} links={FOOTER_LINKS} leadsHome />
      </nav>
      {(site.contact || !site.isStatic) && (
        <p>
          {site.contact ? (
            <Say id="site.contact" values={{ contact: <Contact contact={site.contact} /> }} />
          ) : (
            <Say id="site.contactByForm" values={{ corrections: linkTo(`${site.base}corrections`) }} />
          )}
        </p>
      )}
    </footer>
  );
}

/** A link is current on its own page, and less exactly on others of its kind: a game’s first level on its other levels. */
function currentness(target: string, path?: string): 'page' | 'true' | undefined {
  if (target === path) return 'page';
  return target.split('/')[0] === path?.split('/')[0] ? 'true' : undefined;
}

interface ListProps extends NavigationProps {
  readonly links: Links;
  /** It ends with the link to the publisher's own site. */
  readonly leadsHome?: boolean;
}

function LinkList({ site, path, links, leadsHome }: ListProps): VNode {
  return (
    <ul>
      {links.map(([target, label]) => (
        <li key={target}>
          <a href={site.base + target} aria-current={currentness(target, path)}>
            {worded(label)}
          </a>
        </li>
      ))}
      {leadsHome && <HomeLink site={site} />}
    </ul>
  );
}

/** Hidden until the `site` script, which works these controls, has run. */
function Appearance({ site }: NavigationProps): VNode {
  return (
    <fieldset id="appearance" hidden>
      <legend class="eyebrow">{say('appearance.heading')}</legend>
      <select name="theme" aria-label={say('appearance.theme')}>
        <option value="">{say('appearance.automatic')}</option>
        <option value="light">{say('appearance.light')}</option>
        <option value="dark">{say('appearance.dark')}</option>
      </select>
      <label>
        <input type="checkbox" name="contrast" /> {say('appearance.highContrast')}
      </label>
      <a href={`${site.base}notation`}>{say('title.notation')}</a>
    </fieldset>
  );
}
