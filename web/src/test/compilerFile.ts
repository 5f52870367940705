// Finds the compiler beside the page. A page on disk can read a file there only as a script.
import type { Answer, Job, News } from "../toolchain/jobs";
import type { CompilerFile } from "../toolchain/packed";
import { Helper } from "../workers/Helper";

export const COMPILER_FILE = "cirno-compiler.js";

export type Compiler = Helper<Job, News, Answer>;
export type Absence = "missing" | "damaged" | "otherVersion" | "oldBrowser";

declare global {
  interface Window {
    cirnoCompiler?: CompilerFile;
  }
}

/** This module has only a type, of a function that takes a reference. Chrome knows those from 96 on. */
const NEEDS_REFERENCES = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x6f, 0);

function read(): Promise<Compiler | Absence> {
  if (!("DecompressionStream" in window) || !WebAssembly.validate(NEEDS_REFERENCES))
    return Promise.resolve("oldBrowser");
  return new Promise((resolve) => {
    const script = document.createElement("script");
    script.src = COMPILER_FILE;
    script.onerror = () => resolve("missing");
    script.onload = () => {
      const file = window.cirnoCompiler;
      if (!file) resolve("damaged");
      else
        resolve(
          file.stamp === COMPILER_STAMP ? new Helper(file.worker, file.files) : "otherVersion",
        );
    };
    document.head.append(script);
  });
}

let reading: Promise<Compiler | Absence> | undefined;

/** After a failure it looks again, since she may have put the file there. */
export async function findCompiler() {
  const found = await (reading ??= read());
  if (typeof found === "string") reading = undefined;
  return found;
}

/** Loading takes seconds, which can pass while she is on her way to the button. */
export function warmUpCompiler() {
  if (reading) return;
  void findCompiler().then((found) => {
    if (typeof found !== "string") found.warmUp();
  });
}
