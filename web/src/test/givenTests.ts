// Pairs the inputs and answers that she drops, as files or in a zip.
import { unzipSync } from "fflate";
import { decode } from "../files";
import type { GivenTest } from "../toolchain/jobs";
import type { Words } from "../words/en";

const MOST_MIB = 64;
const INPUT = /\.in$|\binput(?=[^/]*\.txt$)/i;
const ANSWER = /\.(out|ans)$|\boutput(?=[^/]*\.txt$)/i;
const HIDDEN = /(^|\/)(\.|__MACOSX)/;

export const looksLikeTests = (name: string) =>
  /\.zip$/i.test(name) || INPUT.test(name) || ANSWER.test(name);

export interface Reading {
  tests?: GivenTest[];
  /** Why there are none, or what was left out. */
  remark?: (words: Words) => string;
}

const textOf = (bytes: Uint8Array) => decode(bytes).replaceAll("\r\n", "\n");

function paired(files: Map<string, Uint8Array>): Reading {
  const names = [...files.keys()].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const answers = new Map(
    names.filter((name) => ANSWER.test(name)).map((name) => [name.replace(ANSWER, ""), name]),
  );
  const unused = new Set(names);
  const tests = names.flatMap((name) => {
    const partner = INPUT.test(name) ? answers.get(name.replace(INPUT, "")) : undefined;
    const [input, answer] = [files.get(name), files.get(partner ?? "")];
    if (!input || !answer) return [];
    for (const used of [name, partner ?? ""]) unused.delete(used);
    return { name, input: textOf(input), answer: textOf(answer) };
  });
  if (tests.length === 0) return { remark: (words) => words.test.noPairs };
  return {
    tests,
    remark:
      unused.size > 0
        ? (words) => words.test.unpaired([...unused].slice(0, 8).join(", "), unused.size)
        : undefined,
  };
}

export async function readTests(dropped: File[]): Promise<Reading> {
  const files = new Map<string, Uint8Array>();
  let room = MOST_MIB << 20;
  for (const file of dropped) {
    try {
      room -= file.size;
      const bytes = new Uint8Array(room < 0 ? new ArrayBuffer(0) : await file.arrayBuffer());
      const unpacked =
        /\.zip$/i.test(file.name) && room >= 0
          ? unzipSync(bytes, {
              filter: ({ name, originalSize }) =>
                !name.endsWith("/") && !HIDDEN.test(name) && (room -= originalSize) >= 0,
            })
          : { [file.name]: bytes };
      for (const [name, content] of Object.entries(unpacked)) files.set(name, content);
    } catch {
      return { remark: (words) => words.unreadable(file.name) };
    }
    if (room < 0) return { remark: (words) => words.test.tooManyTests(MOST_MIB) };
  }
  return paired(files);
}
