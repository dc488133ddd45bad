import { findProgram, type PROGRAMS } from '../../scripts/programs.js';

export type Program = keyof typeof PROGRAMS;

/**
 * Whether a test that needs these programs must be skipped, as in `it.skipIf(lacks('nginx'))`. It says so, and with
 * RECKON_REQUIRE_PROGRAMS=1 it throws.
 */
export function lacks(...programs: Program[]) {
  const missing = programs.filter((program) => !findProgram(program)).join(', ');
  if (!missing) return false;
  if (process.env.RECKON_REQUIRE_PROGRAMS === '1') throw new Error(`Required, and not installed: ${missing}.`);
  process.stderr.write(`Tests are skipped, because they need what is not installed: ${missing}.\n`);
  return true;
}

export function pathOf(program: Program): string {
  const path = findProgram(program);
  if (!path) throw new Error(`Not installed: ${program}.`);
  return path;
}

/** Windows has no file modes, and no signal that a process can catch. */
export const isPosix = process.platform !== 'win32';
