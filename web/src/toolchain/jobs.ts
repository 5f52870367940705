// What the page and the compiler's worker say to each other.
import type { Message } from "../engine/types";
import type { FixReport, TestReport } from "../report/types";

export interface SourceFile {
  file: string;
  source: string;
}

export interface GivenTest {
  name: string;
  input: string;
  answer: string;
}

/** It has helpers, tests, or both. */
export interface OwnProblem {
  helpers?: { trusted: SourceFile; generator: SourceFile };
  tests: GivenTest[];
  /** Numbers may differ by this much. */
  eps?: number;
}

export interface Job extends SourceFile {
  command: "test" | "fix";
  /** None for P7506. */
  problem?: OwnProblem;
  /** It is no edit of the source that was tested last. */
  isNewProgram: boolean;
}

export interface News {
  /** None while the compiler is unpacked. */
  doing?: Message;
  /** How much of that is done, from 0 to 1. */
  part?: number;
  /** What has been found so far. */
  report?: TestReport;
}

export interface Answer {
  report?: TestReport;
  fix?: FixReport;
  error?: Message;
}
