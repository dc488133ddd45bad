export const BLANKS = { game: 'blanks', level: 'standard', equation: '_*_+_=67' };
/** All the solutions of `BLANKS`. */
export const FILLINGS = ['7,9,4', '8,8,3'];
export const GUESS = { game: 'guess', level: 'standard', answer: '(1+2)*7', target: 21 };
export const REACH = { game: 'reach', level: 'six', tiles: [2, 3, 4, 5, 10, 25], target: 100 };
export const TILES = { game: 'tiles', tiles: '2,3,5,7,8,9,12', center: '9', target: '24' };

type Request = (path: string, init?: RequestInit) => Promise<Response>;

/** The API of groups as a program would use it. */
export function groupsAt(request: Request) {
  async function ask(line: string, secret?: string, body?: unknown) {
    const [method, path = ''] = line.split(' ');
    const response = await request(`/api/groups${path}`, {
      method,
      headers: { 'Content-Type': 'application/json', ...(secret && { Authorization: `Bearer ${secret}` }) },
      body: method === 'GET' ? undefined : JSON.stringify(body),
    });
    const isJson = response.headers.get('Content-Type')?.includes('json');
    return { status: response.status, body: await (isJson ? response.json() : response.text()) };
  }

  /** The answer to a request that must succeed. */
  async function get(line: string, secret?: string, body?: unknown) {
    const answer = await ask(line, secret, body);
    if (answer.status >= 300) throw new Error(`${line}: ${answer.status} ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  /** Such as `404 unknown-task`. */
  async function refusal(line: string, secret?: string, body?: unknown) {
    const answer = await ask(line, secret, body);
    return `${answer.status} ${answer.body.code}`;
  }

  async function newClass(nicknames: string[] = [], settings = {}) {
    const group = await get('POST', undefined, { name: 'Year 6', ...settings });
    const pupils: { token: string; id: string }[] = [];
    for (const nickname of nicknames) {
      const { token, member } = await get('POST /join', undefined, { code: group.code, nickname });
      pupils.push({ token, id: member.id });
    }
    const set = async (puzzles: object[], more = {}): Promise<string> =>
      (await get('POST /tasks', group.key, { puzzles, ...more })).id;
    return { ...(group as { id: string; code: string; key: string }), pupils, set };
  }

  const send = ({ token }: { token: string }, task: string, moves: string[], more = {}) =>
    get(`POST /tasks/${task}/moves`, token, { puzzle: 0, moves, ...more });

  return { ask, get, refusal, newClass, send };
}
