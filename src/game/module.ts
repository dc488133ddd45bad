import type { Message } from '../core/message.ts';
import type { Field } from './fields.ts';
import type { BasePuzzle, Rules } from './rules.ts';
import type { RuleSet } from './solver.ts';
import type { Findings, Tutor } from './tutor.ts';
import type { Walkthroughs } from './walkthroughs.ts';
import type { TopicId, Workshop } from './workshop.ts';

export interface Level<Id extends string = string> {
  readonly id: Id;
  readonly name: Message;
  /** Whether a new site publishes it each day. A site that exists keeps its own line-up. */
  readonly isDailyByDefault: boolean;
  /** It goes by the game's own name and address, as an only level does. At most the first level is. */
  readonly isPlain?: boolean;
  /** The named topics on which it can fill a sheet of thirty. */
  readonly teaches?: readonly TopicId[];
}

export interface Commands {
  /** Takes Commander's `Command`, which the library's published types must not depend on. */
  register(program: object): void;
}

/** A `zod/mini` object, which the library's published types must not depend on either. */
export interface Schema<Puzzle> {
  safeParse(data: unknown): { readonly success: true; readonly data: Puzzle } | { readonly success: false };
}

/** A game, as its `index.ts` declares it. Every page carries this much of every game, so its parts load on demand. */
export interface GameModule<Puzzle extends BasePuzzle, Own extends Findings = Findings> {
  readonly id: Puzzle['game'];
  readonly name: Message;
  readonly levels: readonly Level<Puzzle['level']>[];
  /** All that a draft has besides its game and level. Links hold them in this order, so a new one goes last. */
  readonly fields: readonly Field[];
  /** Its puzzle's JSON, for the API's description and for reading the database. Only Node loads it. */
  schema(): Promise<Schema<Puzzle>>;
  /** Its part of the command line, below its ID. Only Node loads it. */
  commands(): Promise<Commands>;
  rules(): Promise<Rules<Puzzle, unknown>>;
  workshop(): Promise<Workshop<Puzzle>>;
  tutor(): Promise<Tutor<Puzzle, Own>>;
  /** Only for a game that offers its rules on the solver's page. */
  ruleSets?(): Promise<readonly RuleSet[]>;
  /** Only for a game whose puzzles can be argued through. */
  walkthroughs?(): Promise<Walkthroughs<Puzzle>>;
}
