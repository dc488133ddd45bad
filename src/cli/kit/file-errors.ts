import { getSystemErrorMap } from 'node:util';

/** The system's complaint about a file, as a sentence and not as `ENOENT: no such file or directory, open 'x'`. */
export function describeSystemError({ code, errno, path, message }: NodeJS.ErrnoException): string {
  if (code === 'EISDIR') return `${path ?? 'That'} is a folder, not a file`;
  if (code === 'ENOENT' && path) return `Cannot find ${path}. Check its name and its folder.`;
  const cause = getSystemErrorMap().get(errno ?? 0)?.[1];
  if (!cause) return message;
  return `Cannot use ${path ?? 'a file'}: ${cause}`;
}
