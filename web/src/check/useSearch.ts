import { useEffect, useMemo, useState } from "preact/hooks";
import { wasmBinary } from "../engine/binary";
import type { Checked, Finding } from "../engine/types";
import { Helper } from "../workers/Helper";
import type { Search } from "./worker";

const searcher = new Helper<Search, never, Checked>(SEARCH_WORKER, wasmBinary);

type Outcome = Finding | "cancelled" | "failed";

/** Looks for a misreading in the background, for as long as that is `wanted`. */
export function useSearch(input: Uint8Array, output: Uint8Array, wanted: boolean) {
  const search = useMemo(() => (wanted ? { input, output } : undefined), [input, output, wanted]);
  const [ended, setEnded] = useState<{ search?: Search; outcome: Outcome }>();
  const outcome = search && ended?.search === search ? ended.outcome : undefined;
  const running = outcome ? undefined : search;

  useEffect(() => {
    if (!running) return;
    const control = new AbortController();
    const end = (outcome: Outcome) => setEnded({ search: running, outcome });
    searcher.do(running, control.signal).then(
      ({ finding }) => end(finding ?? "failed"),
      () => end("failed"),
    );
    return () => control.abort();
  }, [running]);

  return {
    isRunning: running !== undefined,
    finding: typeof outcome === "object" ? outcome : undefined,
    brokeOff: typeof outcome === "string" ? outcome : undefined,
    cancel: () => setEnded({ search, outcome: "cancelled" }),
    again: () => setEnded(undefined),
  };
}
