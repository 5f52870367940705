// Each tab has its own sources, and the browser keeps those that were changed last.
import { type Keeper, recall, recallValue, remember } from "../storage";

/** These are also the keys of the storage. */
export type Role = "source" | "trusted" | "generator";

export interface KeptSource {
  name: string;
  text: string;
  /** The file that it was opened from, if any, with a character for each byte. */
  bytes: string;
}

const MOST_EARLIER = 5;

function recallFrom(role: Role, keeper: Keeper): KeptSource | undefined {
  const text = recall(role, keeper);
  return text === undefined
    ? undefined
    : {
        text,
        name: recall(`${role}-name`, keeper) ?? "",
        bytes: recall(`${role}-bytes`, keeper) ?? "",
      };
}

export function keepIn(keeper: Keeper, role: Role, { name, text, bytes }: KeptSource) {
  return (
    remember(role, text, keeper) &&
    remember(`${role}-name`, name, keeper) &&
    remember(`${role}-bytes`, bytes, keeper)
  );
}

export const recallSource = (role: Role) => recallFrom(role, "tab") ?? recallFrom(role, "browser");

export const earlierSources = (role: Role) =>
  (recallValue(`${role}-earlier`, "browser") as KeptSource[] | undefined) ?? [];

/** The oldest give way where there is no room. */
export function keepAsEarlier(role: Role, source: KeptSource) {
  if (!source.text.trim()) return;
  const all = [source, ...earlierSources(role).filter(({ text }) => text !== source.text)];
  for (let count = MOST_EARLIER; count > 0; count--) {
    if (remember(`${role}-earlier`, JSON.stringify(all.slice(0, count)))) return;
  }
}

/** `before` is what this tab held. Another text in the browser is another tab's, and is put by. */
export function keepSource(role: Role, source: KeptSource, before: KeptSource): boolean {
  const shared = recallFrom(role, "browser");
  if (shared && shared.text !== before.text && shared.text !== source.text)
    keepAsEarlier(role, shared);
  const isInTab = keepIn("tab", role, source);
  return keepIn("browser", role, source) && isInTab;
}
