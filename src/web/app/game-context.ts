import type { Surroundings } from '../../player/game.ts';
import { saveEvent } from '../storage/history.ts';
import { now, today } from './days.ts';

/** 96 random bits. `crypto.randomUUID` is missing on plain HTTP. */
export function newId(): string {
  return btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(12))));
}

export const SURROUNDINGS: Surroundings = { now, today, newId, record: saveEvent };
