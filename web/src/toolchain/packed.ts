// The files that cirno-compiler.js carries, gzipped and in base64.

export type Packed = Record<string, string[]>;

/** What that script leaves in `window.cirnoCompiler`. */
export interface CompilerFile {
  /** Tells whether it was built together with the page. */
  stamp: string;
  worker: string;
  files: Packed;
}

function decoded(base64: string) {
  // Only newer browsers have this, which is several times as quick.
  const { fromBase64 } = Uint8Array as { fromBase64?: (text: string) => Uint8Array<ArrayBuffer> };
  if (fromBase64) return fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** Each file is a stream, so that Clang is compiled while it is still being unpacked. */
export function unpack(packed: Packed, tell: (part: number) => void) {
  const all = Object.values(packed).flat().length;
  let done = 0;
  const unpacked = (pieces: string[]) =>
    new ReadableStream<BufferSource>({
      pull(stream) {
        const piece = pieces.shift();
        if (piece === undefined) {
          stream.close();
          return;
        }
        stream.enqueue(decoded(piece));
        tell(++done / all);
      },
    }).pipeThrough(new DecompressionStream("gzip"));
  return new Map(Object.entries(packed).map(([name, pieces]) => [name, unpacked(pieces)]));
}
