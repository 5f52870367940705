// What outlives a reload. A browser may refuse storage, or run out of it; nothing here throws.

/** Pages opened from disk may all share one storage. */
const PREFIX = "cirno:";

/** Undefined when nothing is kept under the key, or the browser will not tell. */
export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** False when the text was not kept. What the key held before then stays. */
export function remember(key: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}
