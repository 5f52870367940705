// Her file comes back as she saved it: in its encoding, and with its line ends.
import { joined } from "../bytes";
import { encodingOf } from "../files";

type Bytes = Uint8Array<ArrayBuffer>;

const LINE_END = /\r?\n$/;
const UTF8_MARK = Uint8Array.of(0xef, 0xbb, 0xbf);

/** Browsers decode GBK but do not encode it, so the table is read out of their decoder. */
function gbkTable() {
  const table = new Map<string, number[]>();
  const decoder = new TextDecoder("gbk");
  for (let first = 0x81; first <= 0xfe; first++) {
    for (let second = 0x40; second <= 0xfe; second++)
      table.set(decoder.decode(Uint8Array.of(first, second)), [first, second]);
  }
  table.delete("\ufffd");
  return table;
}

/** The encoder gives nothing for a text that the encoding cannot hold. */
function encoderFor(encoding: string): (text: string) => ArrayLike<number> | undefined {
  if (encoding === "utf-8") return (text) => new TextEncoder().encode(text);
  if (encoding !== "gbk") {
    const shifts = encoding === "utf-16le" ? [0, 8] : [8, 0];
    return (text) =>
      text.split("").flatMap((unit) => shifts.map((shift) => (unit.charCodeAt(0) >> shift) & 255));
  }
  const table = gbkTable();
  return (text) => {
    const units = Array.from(text, (one) => (one < "\x80" ? [one.charCodeAt(0)] : table.get(one)));
    return units.every((unit) => unit !== undefined) ? units.flat() : undefined;
  };
}

function linesOf(bytes: Bytes, lineEnd: ArrayLike<number>): Bytes[] {
  const lines: Bytes[] = [];
  const end = Array.from(lineEnd);
  let start = 0;
  for (let at = 0; at < bytes.length; at += end.length) {
    if (end.every((byte, index) => bytes[at + index] === byte))
      lines.push(bytes.subarray(start, (start = at + end.length)));
  }
  return [...lines, bytes.subarray(start)];
}

/**
 * Lines that she has not changed keep their very bytes. If a new one does not fit the encoding, all
 * becomes UTF-8, with the mark by which Windows knows it.
 */
export function savedAs(original: Bytes | undefined, text: string): Bytes {
  if (!original) return new TextEncoder().encode(text);
  const encoding = encodingOf(original);
  const encode = encoderFor(encoding);
  const decoder = new TextDecoder(encoding, { ignoreBOM: true });
  const whole = decoder.decode(original);
  const mark = whole.startsWith("\ufeff") ? (encode("\ufeff") ?? []) : [];
  const known = new Map<string, Bytes[]>();
  for (const bytes of linesOf(original.subarray(mark.length), encode("\n") ?? [])) {
    const line = decoder.decode(bytes).replace(LINE_END, "\n");
    known.set(line, known.get(line) ?? []);
    known.get(line)?.push(bytes);
  }
  for (const copies of known.values()) copies.reverse();
  const lineEnd = 2 * whole.split("\r\n").length > whole.split("\n").length + 1 ? "\r\n" : "\n";
  const lines = (text.match(/[^\n]*\n|[^\n]+/g) ?? []).map(
    (line) => known.get(line)?.pop() ?? encode(line.replace("\n", lineEnd)),
  );
  return lines.every((line) => line !== undefined)
    ? joined([mark, ...lines])
    : joined([UTF8_MARK, new TextEncoder().encode(text.replaceAll("\n", lineEnd))]);
}
