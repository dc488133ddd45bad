import { describe, expect, it } from 'vitest';
import { addDays } from '../../src/formats/dates.ts';
import { listCorrections } from '../../src/publishing/corrections/corrections.ts';
import { revisePuzzle } from '../../src/publishing/days/revise.ts';
import {
  copyDay,
  EASY,
  openArchive,
  publish,
  repeatableJobs,
  SECRETS,
  STANDARD,
  TODAY,
  TOMORROW,
  textOf,
  UNPUBLISHED,
  YESTERDAY,
} from '../support/archive.ts';
import { onBothDatabases, openContext } from '../support/databases.ts';
import { enqueue } from '../support/queue.ts';

const MARKUP = '<img src=x onerror="alert(1)">]]>&';
const GUESS = { game: 'guess', answer: '(2+5)*3' };

async function read(context, path) {
  const response = await context.request(path);
  expect(response.status, path).toBe(200);
  return response.text();
}

function report(context, fields) {
  const body = new URLSearchParams({ date: TODAY, slot: 'blanks/standard', ...fields });
  return context.request('/corrections', { method: 'POST', body });
}

/** Every page that links lead to from the given ones, and each page of the sitemap. */
async function crawl(context, starts) {
  const pages = new Map(starts.map((path) => [path, undefined]));
  for (const path of pages.keys()) {
    const response = await context.request(path);
    const text = await response.text();
    pages.set(path, { status: response.status, text });
    for (const [, link] of text.matchAll(/(?:<a [^>]*href="|<loc>http:\/\/localhost)(\/[^"#<]*)/g)) {
      if (!pages.has(link)) pages.set(link, undefined);
    }
  }
  return pages;
}

onBothDatabases((newDatabase) => {
  it('links only to pages that exist, and none shows an unpublished puzzle', async () => {
    const context = await openArchive(newDatabase());
    await publish(context, YESTERDAY);
    await publish(context, TODAY);
    await enqueue(context, UNPUBLISHED);

    const pages = await crawl(context, ['/', '/sitemap.xml', '/feed.xml', '/robots.txt']);
    expect([...pages.keys()]).toEqual(expect.arrayContaining([`/daily/${YESTERDAY}`, `/tiles/hard/${YESTERDAY}`]));
    for (const [path, { status, text }] of pages) {
      expect(status, path).toBe(200);
      // A form's random ID may hold any digits.
      expect(text.replace(/"[\da-f-]{36}"/g, ''), path).not.toMatch(SECRETS);
    }

    const nowhere = await (await context.request('/nowhere')).text();
    for (const path of [
      `/daily/${TOMORROW}`,
      `/tiles/hard/${TOMORROW}`,
      '/step-check?puzzle=2031-04-01/blanks/standard&attempt=5,8,7',
      '/calendar/2032',
      '/daily/2031-02-30',
      '/daily/%00',
    ]) {
      const response = await context.request(path);
      expect([response.status, await response.text()], path).toEqual([404, nowhere]);
    }
    const refused = await report(context, { date: '2031-04-01', attempt: '5,8,7' });
    expect(refused.status).toBe(422);
    expect(await refused.text()).not.toMatch(/7300|7347/);
  });

  it('hides a released day again if the clock is set back before it', async () => {
    const context = await openArchive(newDatabase());
    await publish(context, TODAY);
    await publish(context, TOMORROW);
    context.setClock(`${TODAY}T23:59:59Z`);
    for (const path of ['/calendar', '/feed.xml', '/sitemap.xml', `/daily/${TODAY}`]) {
      expect(await read(context, path), path).not.toContain(TOMORROW);
    }
  });

  it('shows solutions only once the day is over in the publisher’s zone', async () => {
    const context = await openArchive(newDatabase(), { timeZone: 'America/New_York' });
    await publish(context, TODAY, [EASY, GUESS, STANDARD]);
    const solutions = ['(2+5)×3=21', '5×8+7=47', '(12−9)', 'Apangram', 'notawalkthrough'];

    context.setClock(`${TOMORROW}T03:59:59Z`);
    const before = textOf((await read(context, `/daily/${TODAY}`)) + (await read(context, '/feed.xml')));
    expect(before).toContain('7solutionsofupto3tiles');
    for (const solution of solutions) expect(before).not.toContain(solution);

    context.setClock(`${TOMORROW}T04:00:00Z`);
    const after = textOf(await read(context, `/daily/${TODAY}`));
    for (const solution of solutions) expect(after).toContain(solution);
  });

  it('solves a past day once, and again after a revision', async () => {
    let solves = 0;
    const jobs = repeatableJobs();
    const runJob = (name, input) => {
      if (name === 'wholeLessons') solves += input.length;
      return jobs(name, input);
    };
    const context = await openArchive(newDatabase(), { runJob });
    await publish(context, YESTERDAY, [GUESS]);
    context.setClock(`${TODAY}T12:00:00Z`);
    const first = await read(context, `/daily/${YESTERDAY}`);
    solves = 0;
    expect(await read(context, `/daily/${YESTERDAY}`)).toBe(first);
    expect(solves).toBe(0);

    await revisePuzzle(context, `${YESTERDAY}/guess/standard`, { game: 'guess', answer: '(4*6)-3' }, 'A new answer');
    const revised = textOf(await read(context, `/daily/${YESTERDAY}`));
    expect(revised).toContain('(4×6)−3=21');
    expect(revised).not.toContain('(2+5)×3=21');
  });

  it('keeps markup in a note, a report, the contact and the site’s name as text', async () => {
    const context = await openArchive(newDatabase(), { site: { name: MARKUP, contact: `javascript:${MARKUP}` } });
    await publish(context, TODAY, [STANDARD]);
    await revisePuzzle(context, `${TODAY}/blanks/standard`, { game: 'blanks', equation: '_*_+_=46' }, `Note ${MARKUP}`);
    const query = new URLSearchParams({ puzzle: `${TODAY}/blanks/standard`, attempt: MARKUP, earlier: MARKUP });
    const fields = { attempt: MARKUP, step: `</textarea>${MARKUP}`, replyTo: MARKUP };
    const responses = [
      ...['/', '/updates', `/daily/${TODAY}`, '/feed.xml', '/nowhere'].map((path) => context.request(path)),
      context.request(`/corrections?${query}`),
      context.request(`/step-check?${query}`),
      report(context, fields),
      report(context, { ...fields, date: MARKUP }),
    ];
    for (const response of responses) {
      const text = await (await response).text();
      expect(text).toContain('&lt;img src=x onerror=&quot;');
      expect(text).not.toMatch(/<img src=x|href="javascript/);
    }
    expect(await read(context, '/updates')).toContain('Note &lt;img');
    expect(await read(context, '/feed.xml')).not.toContain(']]>');
  });
});

describe('the calendar', () => {
  const linkedDays = (html) => [...html.matchAll(/href="\/daily\/([\d-]+)"/g)].map(([, date]) => date);

  it('shows ten years a year at a time, and links no day that was missed', async () => {
    const context = await openArchive();
    await publish(context, TODAY);
    const missed = ['2024-02-28', '2024-03-01'];
    const past = Array.from({ length: 3650 }, (_, day) => addDays(TODAY, day - 3650));
    const published = past.filter((date) => !missed.includes(date));
    await copyDay(context, TODAY, published);

    const latest = await read(context, '/calendar');
    expect(linkedDays(latest).toSorted()).toEqual([...past.filter((date) => date >= '2030-04'), TODAY]);
    const years = [...latest.matchAll(/href="(\/calendar\/\d+)"/g)].map(([, path]) => path).toSorted();
    const pages = await Promise.all(years.map((path) => read(context, path)));
    expect(pages.flatMap(linkedDays)).toEqual([...published, TODAY]);
    expect((await read(context, '/feed.xml')).match(/<entry>/g)).toHaveLength(30);
  });

  it('puts each day under its weekday', async () => {
    const context = await openArchive();
    await publish(context, TODAY);
    const weeks = (await read(context, '/calendar')).split('<tbody>')[1].split('</tbody>')[0].split('</tr>');
    const cells = (week) => week.split('</td>').slice(0, 7).map(textOf);
    expect(cells(weeks[0])).toEqual(['', '', '', '', '', '', '1']);
    expect(cells(weeks[5])).toEqual(['30', '31', '', '', '', '', '']);
  });

  it('says so when nothing is published', async () => {
    const context = await openArchive();
    expect(await read(context, '/calendar')).toContain('Nothing has been published yet');
    expect(await read(context, '/feed.xml')).not.toContain('<entry>');
  });
});

describe('the corrections form', () => {
  it.for([
    [{ attempt: '5,8,7' }, 'This is valid.'],
    [{ attempt: '5,8,6' }, 'This is not a true equation.'],
    [{ attempt: '8,5,7', earlier: '6,7,5\r\n5,8,7' }, 'This repeats an earlier entry'],
  ])('shows the reader the replay of %o, and keeps the report', async ([fields, summary]) => {
    const context = await openArchive();
    await publish(context, TODAY, [STANDARD]);
    expect(await (await report(context, fields)).text()).toContain(summary);
    expect(await listCorrections(context, 'open')).toMatchObject([{ attempt: fields.attempt }]);
  });

  it('keeps a report once when its receipt is reloaded, and another reader’s or a changed one as well', async () => {
    const context = await openArchive();
    await publish(context, TODAY, [STANDARD]);
    const openForm = async () => /name="form" value="([^"]+)"/.exec(await read(context, '/corrections'))[1];
    const first = { attempt: '5,8,7', form: await openForm() };
    for (const fields of [first, first, { ...first, form: await openForm() }, { ...first, step: 'And why?' }]) {
      expect(await (await report(context, fields)).text()).toContain('This is valid.');
    }
    expect(await listCorrections(context, 'open')).toHaveLength(3);
  });

  it('names what is wrong with a report, keeps what was typed, and stores nothing', async () => {
    const context = await openArchive();
    await publish(context, TODAY, [STANDARD]);
    for (const [fields, message] of [
      [{ attempt: ' ' }, 'Say what you entered'],
      [{ attempt: '1'.repeat(1001) }, 'at most 1000 characters'],
      [{ attempt: '5,8,7', date: YESTERDAY }, 'No such puzzle was published'],
      [{ attempt: '5,8,7', slot: '' }, 'Choose the puzzle'],
    ]) {
      const response = await report(context, { ...fields, step: 'My long explanation' });
      const text = await response.text();
      expect(response.status).toBe(422);
      expect(text).toContain(message);
      expect(text).toContain('>My long explanation</textarea>');
    }
    const headers = { 'Content-Type': 'multipart/form-data; boundary=x' };
    expect((await context.request('/corrections', { method: 'POST', headers, body: 'no form' })).status).toBe(422);
    expect(await listCorrections(context, 'open')).toEqual([]);
  });
});

it('shows an error page that tells nothing of the cause', async () => {
  const jobs = repeatableJobs();
  const context = await openArchive(undefined, {
    runJob: (name, input) => (name === 'wholeLessons' ? Promise.reject(new Error('secret')) : jobs(name, input)),
  });
  await publish(context, YESTERDAY);
  context.setClock(`${TODAY}T12:00:00Z`);
  const response = await context.request(`/daily/${YESTERDAY}`);
  const text = await response.text();
  expect([response.status, context.errors.length]).toEqual([500, 1]);
  expect(text).toContain('Something went wrong');
  expect(text).not.toContain('secret');
});

onBothDatabases((newDatabase) => {
  it('leads from the other names of a game to its page', async () => {
    const context = await openContext(newDatabase());
    const targets = [];
    for (const path of ['/tiles', '/blanks', '/guess/standard']) {
      targets.push((await context.request(path)).headers.get('location'));
    }
    expect(targets).toEqual(['/tiles/easy', '/blanks/standard', '/guess']);
  });
});
