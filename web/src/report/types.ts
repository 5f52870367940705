// The shapes that ../../engine/page_sheet.cpp and report_view.cpp produce.
import type { Message } from "../engine/types";

/** A line of a log, or a remark such as "(nothing more)" in its place. */
export type LogLine = string | Message;

export interface Difference {
  kind: "difference";
  line: number;
  /** The right lines that lead up to it. */
  before: string[];
  expected: LogLine;
  yours: LogLine;
}

export type Part =
  | {
      kind: "sentence";
      role: "plain" | "detail" | "name" | "hint" | "evidence" | "item";
      text: Message;
    }
  | { kind: "quote"; lines: string[] }
  | { kind: "source"; line: number; code: string }
  | { kind: "clause"; id: string; text: Message }
  | { kind: "hand"; cards: { card: string; result: Message }[]; place: number | null }
  | {
      kind: "coverage";
      text: Message;
      topics: { name: Message; reached: number; possible: number }[];
    }
  | Difference;

/** None where the page had to stop the program, and cannot tell what the judge would say. */
export type Verdict = "AC" | "WA" | "RE" | "OLE" | "CE" | null;

export interface Fault {
  verdict: Verdict;
  /** Confirmed on fresh games. */
  misreadings: string[];
  size: Message;
  input: string;
  wrongLine: number | null;
  parts: Part[];
}

export interface TestReport {
  verdict: Verdict;
  /** The first part is the headline. */
  summary: Part[];
  subtasks: { number: number; points: number; verdict: Verdict }[];
  faults: Fault[];
  notes: Part[];
  errorLines: number[];
}

export interface ChangedLine {
  change: "kept" | "removed" | "added";
  line: number | null;
  code: string;
}

export interface FixReport {
  parts: Part[];
  hunks: ChangedLine[][];
  /** With the edits. */
  source: string;
}
