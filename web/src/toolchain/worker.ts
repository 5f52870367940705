// The worker in which a program is compiled and tested. Ending it is how a run is cancelled.
import { served, take } from "./offline";
import startLoop from "@engine/loop.js";
import { serve } from "../workers/serve";
import { type Files, loadClang } from "./clang";
import { Compilation } from "./compilation";
import type { Answer, Job, News } from "./jobs";
import { type Packed, unpack } from "./packed";

const SOURCES_KEPT = 8;

type Tell = (news: News) => void;

/** See ../../loop/bindings.cpp. */
interface Session {
  test(job: Job, tell: Tell): Answer;
  fix(job: Job, tell: Tell): Answer;
  forget(): void;
}

export interface Loop {
  Session: new (clang: {
    compilation(file: string, source: string, mayCatch: boolean): Compilation;
  }) => Session;
}

async function start(packed: Packed, tell: Tell): Promise<Session> {
  for (const [name, stream] of unpack(packed, (part) => tell({ part }))) served.set(name, stream);
  const sysroot: Files = {};
  const read = async (name: string) => new Uint8Array(await take(name).arrayBuffer());
  const [loop] = await Promise.all([
    read("loop.wasm").then((wasmBinary) => startLoop({ wasmBinary })),
    loadClang(),
    ...Object.keys(packed)
      .filter((name) => name.startsWith("sysroot/"))
      .map(async (name) => (sysroot[name] = await read(name))),
  ]);
  // A search for a fix starts with the builds of the test before it, and helpers seldom change.
  const recent = new Map<string, Compilation>();
  return new loop.Session({
    compilation(...source) {
      const key = JSON.stringify(source);
      const compilation = recent.get(key) ?? new Compilation(sysroot, ...source);
      recent.delete(key);
      recent.set(key, compilation);
      for (const old of [...recent.keys()].slice(0, -SOURCES_KEPT)) recent.delete(old);
      return compilation;
    },
  });
}

let starting: Promise<Session> | undefined;
let listener: Tell | undefined;
const started = (packed: Packed) => (starting ??= start(packed, (news) => listener?.(news)));

serve<Packed, Job, News, Answer>(
  async (packed, job, tell) => {
    listener = tell;
    const session = await started(packed);
    if (job.isNewProgram) session.forget();
    return session[job.command](job, tell);
  },
  // A failure is told when a job waits for the same promise.
  (packed) => void started(packed).catch(() => undefined),
);
