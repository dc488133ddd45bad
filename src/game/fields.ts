/** A puzzle as somebody typed it in a form or a queue file's row. Each game reads the fields that it needs. */
export type Draft = { readonly game: string } & {
  readonly [Field in 'level' | 'equation' | 'choices' | 'tiles' | 'center' | 'target' | 'answer']?: string;
};
