import { useRef, useState } from "preact/hooks";
import type { Answer, Job, News } from "../toolchain/jobs";
import { type Absence, findCompiler } from "./compilerFile";

/** One press of Test, or one search for a fix. */
export interface Attempt extends Answer {
  job: Job;
  state: "loading" | "running" | "done" | "cancelled";
  news?: News;
  absence?: Absence;
  /** The worker's own words, if it broke down. */
  breakdown?: string;
}

export const isUnderWay = (attempt?: Attempt) =>
  attempt?.state === "loading" || attempt?.state === "running";

/** Runs one job at a time. A test puts away the last fix; a fix keeps the last test. */
export function useTesting() {
  const [attempts, setAttempts] = useState<Partial<Record<Job["command"], Attempt>>>({});
  const cancelRunning = useRef<() => void>();

  const start = async (job: Job) => {
    cancelRunning.current?.();
    const control = new AbortController();
    let attempt: Attempt = { job, state: "loading" };
    const update = (change: Partial<Attempt>) => {
      if (control.signal.aborted) return;
      const now = (attempt = { ...attempt, ...change });
      setAttempts(({ test }) => (job.command === "test" ? { test: now } : { test, fix: now }));
      if (!isUnderWay(now)) cancelRunning.current = undefined;
    };
    cancelRunning.current = () => {
      update({ state: "cancelled" });
      control.abort();
    };
    update({});
    const compiler = await findCompiler();
    if (typeof compiler === "string") {
      update({ state: "done", absence: compiler });
      return;
    }
    try {
      const answer = await compiler.do(job, control.signal, (news) =>
        update({
          news,
          state: news.doing ? "running" : "loading",
          report: news.report ?? attempt.report,
        }),
      );
      update({ ...answer, state: "done" });
    } catch (error) {
      update({ state: "done", breakdown: error instanceof Error ? error.message : "" });
    }
  };

  return {
    ...attempts,
    start: (job: Job) => void start(job),
    cancel: () => cancelRunning.current?.(),
    clear: () => {
      cancelRunning.current?.();
      setAttempts({});
    },
  };
}
