import { setPassword } from '../../src/publishing/editor/account.ts';
import type { TestContext } from './databases.ts';

export const PASSWORD = 'plum tree ledger';

type Fields = Record<string, string | string[] | Blob>;

/** A browser with no script: it keeps cookies, follows redirects, and sends the token of the last form it saw. */
export function visitorOf(context: Pick<TestContext, 'request'>) {
  const cookies = new Map<string, string>();
  const visitor = {
    cookies,
    token: '',
    setCookies: [] as string[],
    async get(path: string, init: RequestInit = {}): Promise<{ status: number; html: string; text: string }> {
      const cookie = [...cookies].map((pair) => pair.join('=')).join('; ');
      const response = await context.request(path, { ...init, headers: { cookie, ...init.headers } });
      for (const line of response.headers.getSetCookie()) {
        const [, name, value] = /^(.*?)=(.*?);/.exec(line) ?? [];
        visitor.setCookies.push(line);
        cookies.set(name, value);
      }
      if (response.status === 303) return visitor.get(response.headers.get('Location') ?? '');
      const html = await response.text();
      visitor.token = /name="token" value="(.*?)"/.exec(html)?.[1] ?? visitor.token;
      return { status: response.status, html, text: html.replace(/<[^>]*>/g, '') };
    },
    post(path: string, fields: Fields = {}, headers = {}) {
      const body = new FormData();
      for (const [name, values] of Object.entries({ token: visitor.token, back: '/log', ...fields })) {
        for (const value of [values].flat()) body.append(name, value);
      }
      return visitor.get(path, { method: 'POST', body, headers });
    },
    signIn: (password = PASSWORD, name = '') => visitor.post('/desk/sign-in', { password, name }),
  };
  return visitor;
}

const unescaped = (text: string) => text.replaceAll('&quot;', '"').replaceAll('&lt;', '<').replaceAll('&amp;', '&');

/** The hidden fields of the first form on a page that posts to this path. */
export function hiddenFields({ html }: { html: string }, path: string) {
  const form = html.split('<form').find((part) => new RegExp(`^[^>]* action="${path}["?]`).test(part));
  if (!form) throw new Error(`No form posts to ${path}`);
  const fields: Record<string, string[]> = {};
  for (const [, name, value = ''] of form
    .split('</form>')[0]
    .matchAll(/type="hidden" name="(.*?)" value(?:="(.*?)")?/g)) {
    fields[name] = [...(fields[name] ?? []), unescaped(value)];
  }
  return fields;
}

export async function editorOf(context: TestContext) {
  await setPassword(context, PASSWORD);
  const editor = visitorOf(context);
  await editor.signIn();
  return editor;
}
