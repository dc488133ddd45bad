/** 96 random bits. `crypto.randomUUID` is missing on plain HTTP. */
export function newId(): string {
  return btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(12))));
}
