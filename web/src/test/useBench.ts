import { useState } from "preact/hooks";
import { useKept } from "../storage";
import type { Job } from "../toolchain/jobs";
import type { Undo } from "../ui/Undo";
import type { Words } from "../words/en";
import { GAME_EXAMPLE, OWN_EXAMPLE } from "./examples";
import { looksLikeTests, type Reading, readTests } from "./givenTests";
import type { Role } from "./keptSource";
import { useSource } from "./useSource";

export const PROBLEMS = ["P7506", "own"] as const;
export const PARTS = ["source", "trusted", "generator", "tests"] as const;

export type Bench = ReturnType<typeof useBench>;
export type Work = Omit<Job, "command" | "isNewProgram">;

/** Holds all that she gives to be tested: the problem, her sources, her tests and a tolerance. */
export function useBench(undo: Undo, on: { submit: () => void; newProgram: () => void }) {
  const [problem, setProblem] = useKept<(typeof PROBLEMS)[number]>("problem", () => "P7506");
  const [tolerance, setTolerance] = useKept("tolerance", () => "");
  const [picked, pick] = useState<(typeof PARTS)[number]>("source");
  const [reading, setReading] = useState<Reading>({});
  const [lack, setLack] = useState<{ why: (words: Words) => string }>();
  const sources = {
    source: useSource("source", undo, on),
    trusted: useSource("trusted", undo, on),
    generator: useSource("generator", undo, on),
  };
  const part = problem === "own" ? picked : "source";
  const shownSource = part === "tests" ? undefined : sources[part];

  const setTests = (next: Reading) => {
    if (reading.tests?.some((test) => !next.tests?.includes(test)))
      undo.offer("tests", () => setReading(reading));
    setReading(next);
    on.newProgram();
  };
  const openTests = (files: File[]) => {
    pick("tests");
    void readTests(files).then(({ tests = [], remark }) => {
      const kept = (reading.tests ?? []).filter(
        ({ name }) => !tests.some((test) => test.name === name),
      );
      setTests({ tests: [...kept, ...tests], remark });
    });
  };
  const lacks = (role: Role, why: (words: Words) => string): Work | undefined => {
    pick(role);
    sources[role].refuse(why);
    return undefined;
  };

  return {
    problem,
    part,
    pick,
    sources,
    shownSource,
    reading,
    tolerance,
    setTolerance,
    badTolerance: lack,
    openTests,
    clearTests: () => setTests({}),
    chooseProblem: (next: typeof problem) => {
      setProblem(next);
      on.newProgram();
    },
    drop: (files: File[]) => {
      if (problem === "own" && (!shownSource || files.some(({ name }) => looksLikeTests(name))))
        openTests(files);
      else if (files[0]) shownSource?.open(files[0]);
    },
    /** Returns the example as work to test. */
    showExample: (of = problem): Work => {
      setProblem(of);
      pick("source");
      sources.source.replace(of === "own" ? OWN_EXAMPLE.source : GAME_EXAMPLE);
      if (of === "P7506") return sources.source.now();
      sources.trusted.replace(OWN_EXAMPLE.trusted);
      sources.generator.replace(OWN_EXAMPLE.generator);
      setTests({});
      const helpers = { trusted: sources.trusted.now(), generator: sources.generator.now() };
      return { ...sources.source.now(), problem: { helpers, tests: [] } };
    },
    /** Returns nothing if something is missing, and shows her what. */
    work: (): Work | undefined => {
      const isEmpty = (role: Role) => !sources[role].now().source.trim();
      if (isEmpty("source")) return lacks("source", (words) => words.test.empty);
      if (problem === "P7506") return sources.source.now();
      const tests = reading.tests ?? [];
      const missing = (["trusted", "generator"] as const).filter(isEmpty);
      if (missing[0] && (tests.length === 0 || missing.length === 1))
        return lacks(missing[0], (words) => words.test.needsHelpers);
      const eps = tolerance.trim()
        ? Number(tolerance.normalize("NFKC").replace("。", "."))
        : undefined;
      const isBad = eps !== undefined && !(eps >= 0 && eps < Infinity);
      setLack(isBad ? { why: (words) => words.test.badTolerance(tolerance) } : undefined);
      if (isBad) return undefined;
      const helpers = missing[0]
        ? undefined
        : { trusted: sources.trusted.now(), generator: sources.generator.now() };
      return { ...sources.source.now(), problem: { helpers, tests, eps } };
    },
  };
}
