// What the page and the compiler's worker say to each other.
import type { Message } from "../engine/types";
import type { FixReport, TestReport } from "../report/types";

export interface Job {
  command: "test" | "fix";
  file: string;
  source: string;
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
