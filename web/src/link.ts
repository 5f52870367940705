// cirno.html#game=<percent-encoded input>
import { fromBytes, sameBytes, type TextFile } from "./files";

const PREFIX = "#game=";
const LONGEST_GAME = 4096;

/** No game ends in a mark, but a sentence does: . ) 。 and the like, plain or percent-encoded. */
const CLOSING_MARKS =
  /([^\w%+]|%2[1-9C-F]|%3[A-F]|%5[B-D]|%E3%80%[89][\dA-F]|%EF%BC%[89][\dA-F]){1,8}$/i;

function decoded(link: string): TextFile {
  let encoded = link.replace(CLOSING_MARKS, "");
  // Form encoders write a space as "+", and every game has spaces.
  if (!encoded.includes("%20")) encoded = encoded.replaceAll("+", " ");
  // decodeURIComponent would throw on GBK and on a link that was cut short.
  const bytes = Uint8Array.from(encoded.match(/%[\da-f]{2}|[^]/gi) ?? [], (unit) =>
    unit.length === 1 ? unit.charCodeAt(0) : Number.parseInt(unit.slice(1), 16),
  );
  return fromBytes("link", bytes);
}

/** The game in the page's own address. */
export const linkedGame = () =>
  location.hash.startsWith(PREFIX) ? decoded(location.hash.slice(PREFIX.length)) : undefined;

/** The game of a link in one line of text, such as a message from a chat. */
export function gameOfLink(text: string): TextFile | undefined {
  if (text.trim().includes("\n")) return undefined;
  const encoded = new RegExp(`${PREFIX}([!-~]+)`).exec(text)?.[1];
  return encoded === undefined ? undefined : decoded(encoded);
}

const pageAddress = () => location.href.replace(/#.*/, "");

/** Nothing for a game that is too long to share this way. */
export function linkTo(game: Uint8Array): string | undefined {
  if (game.length > LONGEST_GAME) return undefined;
  const units = Array.from(game, (byte) => {
    const character = String.fromCharCode(byte);
    return /\w/.test(character)
      ? character
      : `%${byte.toString(16).padStart(2, "0").toUpperCase()}`;
  });
  return pageAddress() + PREFIX + units.join("");
}

/** Makes it the page's address, so that a reload opens its game. */
export const enterLink = (link: string) => history.replaceState(null, "", link);

/** Leaves an address that holds another game than `shown`, so that Back returns to that game. */
export function leaveLinkFor(shown: TextFile) {
  const linked = linkedGame();
  if (linked && !sameBytes(linked, shown)) history.pushState(null, "", pageAddress());
}
