// The worker in which a program is compiled and tested. Ending it is how a run is cancelled.
import { served } from "./offline";
import startLoop from "@engine/loop.js";
import { serve } from "../workers/serve";
import { type Files, loadClang } from "./clang";
import { Compilation } from "./compilation";
import type { Answer, Job, News } from "./jobs";
import { type Packed, unpack } from "./packed";

type Tell = (news: News) => void;

/** See ../../loop/bindings.cpp. */
interface Session {
  test(file: string, source: string, tell: Tell): Answer;
  fix(file: string, source: string, tell: Tell): Answer;
  forget(): void;
}

export interface Loop {
  Session: new (clang: {
    compilation(file: string, source: string, mayCatch: boolean): Compilation;
  }) => Session;
}

async function start(packed: Packed, tell: Tell): Promise<Session> {
  const files = await unpack(packed, (part) => tell({ part }));
  const sysroot: Files = {};
  for (const [name, bytes] of files) {
    if (name.startsWith("sysroot/")) sysroot[name] = bytes;
    else served.set(name, bytes);
  }
  const loop = await startLoop({ wasmBinary: files.get("loop.wasm") });
  await loadClang();
  return new loop.Session({ compilation: (...source) => new Compilation(sysroot, ...source) });
}

let session: Session | undefined;

serve<Packed, Job, News, Answer>(async (packed, { command, file, source, isNewProgram }, tell) => {
  session ??= await start(packed, tell);
  if (isNewProgram) session.forget();
  return session[command](file, source, tell);
});
