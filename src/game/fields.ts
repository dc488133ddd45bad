/** One thing that is typed to make a puzzle. It is a part of the link, a column of a queue file and a name in forms. */
export interface Field<Name extends string = string> {
  /** In lower-case letters. Fields of one name share a column, whatever their games. */
  readonly name: Name;
  /** One number, several items or mathematics. Spreadsheets spoil each in a way of its own. */
  readonly holds: 'number' | 'list' | 'expression';
  /** Other headings that its column is known by, in lower-case letters. */
  readonly otherNames?: readonly string[];
  /** It gives the solution away, so `Rules.describe` leaves it out. */
  readonly isSecret?: boolean;
}

/** A puzzle as somebody typed it. Shared code takes any names, and a game only those of its own fields. */
export type Draft<Name extends string = string> = { readonly game: string } & {
  readonly [Key in Name | 'level']?: string;
};

export type FieldName<Fields extends readonly Field[]> = Fields[number]['name'];
