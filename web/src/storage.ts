// What outlives a reload. A browser may refuse storage, or run out of it; nothing here throws.
import { useLayoutEffect, useState } from "preact/hooks";

/** Pages opened from disk may all share one storage. */
const PREFIX = "cirno:";

/** What the browser keeps is shared by all its tabs, and outlives them. */
export type Keeper = "browser" | "tab";

const storageOf = (keeper: Keeper) => (keeper === "tab" ? sessionStorage : localStorage);

/** Undefined when nothing is kept under the key, or the browser will not tell. */
export function recall(key: string, keeper: Keeper = "browser"): string | undefined {
  try {
    return storageOf(keeper).getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** False when the text was not kept. What the key held before then stays. */
export function remember(key: string, text: string, keeper: Keeper = "browser"): boolean {
  try {
    storageOf(keeper).setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

export function recallValue(key: string, keeper: Keeper): unknown {
  try {
    return JSON.parse(recall(key, keeper) ?? "");
  } catch {
    return undefined;
  }
}

/** A state that a reload of this tab brings back, unless it is to start as `forced`. */
export function useKept<Value>(key: string, initial: () => Value, forced?: Value) {
  const state = useState(
    () => forced ?? (recallValue(key, "tab") as Value | undefined) ?? initial(),
  );
  const [value] = state;
  useLayoutEffect(() => void remember(key, JSON.stringify(value), "tab"), [key, value]);
  return state;
}
