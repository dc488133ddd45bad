import { type AppRoute, makeAppPath, parseAppPath } from './paths.ts';

/** The pages that are a game and nothing more. */
export type EmbedRoute = Extract<AppRoute, { page: 'daily' | 'practice' }> | { readonly page: 'play' };

/** A frame that is not told its height has room for a whole board at this one, in pixels. */
export const FRAME_HEIGHT = 640;

export function isEmbeddable(route: AppRoute | undefined): route is EmbedRoute {
  return route !== undefined && ('slot' in route || route.page === 'play');
}

export function makeEmbedPath(route: EmbedRoute): string {
  return `embed/${makeAppPath(route)}`;
}

/** The game at a path below the base, with or without `embed/`. */
export function parseEmbedPath(path: string): EmbedRoute | undefined {
  const route = parseAppPath(path.replace(/^\/?embed\//, ''));
  return isEmbeddable(route) ? route : undefined;
}

/** Which puzzle was started or completed. Only a published one has a date. */
export interface PuzzleDetail {
  readonly game: string;
  readonly level?: string;
  readonly date?: string;
}

/** What a frame posts to the page that holds it. */
export type FrameMessage =
  | { readonly reckon: 'size'; readonly height: number; readonly title: string }
  | { readonly reckon: 'start' | 'complete'; readonly detail: PuzzleDetail };

/** What the server tells `embed.js` about its site. */
export interface ElementSettings {
  readonly name: string;
  /** The path of each slot, by its ID and by its game alone. A static host cannot redirect from one to the other. */
  readonly slots: Readonly<Record<string, string>>;
  /** Those that may begin a path. */
  readonly languages: readonly string[];
  readonly height: number;
}
