/*
 * V8 compiles a function at its first call, and a first move calls over a hundred while the player waits. A comment at
 * the very top of a script has it compile them all on another thread, as the script arrives.
 */

/** The chunks that play a game. */
const PLAYING = /^assets\/(app|view|\w+-rules)-.*\.js$/;

export function withCompileHint(file, script) {
  return PLAYING.test(file) ? `//# allFunctionsCalledOnLoad\n${script}` : script;
}
