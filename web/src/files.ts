/** A game or an output. The engine gets the bytes; the text is only for the field. */
export interface TextFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
  text: string;
  /** The text is only the start, because a field with a megabyte in it makes the page crawl. */
  cut: boolean;
  /** Edited by hand, so more keys may follow. */
  typed?: boolean;
  /** It came from a file, which may be empty. */
  opened?: boolean;
  /** Made by the page, so nothing is lost with it. */
  stock?: boolean;
}

export const MOST_EDITABLE = 50_000;
const PREVIEW = 3_000;

/** UTF-16 is told as `is_utf16` in src/base/encoding.cpp tells it, so a field shows what was read. */
export function encodingOf(bytes: Uint8Array): string {
  const [first, second = first] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
    return "utf-8";
  } catch {
    return "gbk";
  }
}

export const decode = (bytes: Uint8Array) => new TextDecoder(encodingOf(bytes)).decode(bytes);

export function fromBytes(name: string, bytes: Uint8Array<ArrayBuffer>): TextFile {
  const cut = bytes.length > MOST_EDITABLE;
  const shown = cut ? bytes.subarray(0, PREVIEW) : bytes;
  const text = new TextDecoder(encodingOf(shown)).decode(shown, { stream: cut });
  return { name, bytes, text, cut };
}

export function fromText(name: string, text: string): TextFile {
  const bytes = new TextEncoder().encode(text);
  return bytes.length > MOST_EDITABLE ? fromBytes(name, bytes) : { name, bytes, text, cut: false };
}

export const stock = (file: TextFile): TextFile => ({ ...file, stock: true });

export const isOwnWork = (file: TextFile) => !file.stock && file.bytes.length > 0;

export const sameBytes = ({ bytes: a }: TextFile, { bytes: b }: TextFile) =>
  a === b || (a.length === b.length && a.every((byte, at) => byte === b[at]));

/** "duel.in" and "out" make "duel.out". */
export const withExtension = (name: string, extension: string) =>
  `${name.replace(/\.[^.]*$/, "")}.${extension}`;

export function download(name: string, pieces: Uint8Array<ArrayBuffer>[]) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(pieces, { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page served over plain HTTP, as on a school's network, has only the old way.
    const fill = (event: ClipboardEvent) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    return copied;
  }
}
