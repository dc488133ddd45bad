import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { Draft } from '../../game/fields.ts';
import { FIELD_NAMES } from '../../games/fields.ts';
import { tidy } from '../../publishing/text.ts';

const DRAFT_FIELDS = ['level', ...FIELD_NAMES];

/** A posted form. Hono keeps the body, so this can be called again. */
export async function readForm(c: Context): Promise<FormData> {
  return c.req.formData().catch((error: unknown) => {
    if (error instanceof TypeError) throw new HTTPException(400, { message: 'That form cannot be read.' });
    throw error;
  });
}

export function textsOf(form: FormData, name: string): string[] {
  return form.getAll(name).flatMap((value) => (typeof value === 'string' ? tidy(value) : []));
}

export function textOf(form: FormData, name: string): string {
  return textsOf(form, name)[0] ?? '';
}

/** A draft's fields but for its game. Those left empty are left out. */
export function draftFieldsOf(form: FormData): Omit<Draft, 'game'> {
  return Object.fromEntries(DRAFT_FIELDS.map((name) => [name, textOf(form, name)]).filter(([, value]) => value));
}

/** A number in the address that counts from 1, such as a page's. */
export function queryNumber(c: Context, name: string): number | undefined {
  const text = c.req.query(name) ?? '';
  return /^[1-9]\d{0,8}$/.test(text) ? Number(text) : undefined;
}

/** The page that the address asks for, or the last one if the list has shrunk since. */
export function pageOf(c: Context, items: number, pageSize: number): { page: number; pages: number; offset: number } {
  const pages = Math.max(1, Math.ceil(items / pageSize));
  const page = Math.min(queryNumber(c, 'page') ?? 1, pages);
  return { page, pages, offset: (page - 1) * pageSize };
}
