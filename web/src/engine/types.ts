// The shapes that ../../engine/bindings.cpp and views.cpp produce. Lines, rounds and seats count from 1.
import type { Part } from "../report/types";

export type Language = "en" | "zh";
export type Message = Record<Language, string>;
export type LineKind = "round" | "play" | "loss";

export interface Seat {
  number: number;
  name: string;
  hand: string[];
  losses: number;
}

export interface Candidate {
  card: string;
  result: Message;
  playable: boolean;
}

export interface TableState {
  round: number;
  rounds: number;
  p: string;
  clockwise: boolean;
  phase: "normal" | "double" | "second";
  mover: number;
  players: number;
  /** All of them, unless the game is past the problem's limits. */
  seats: Seat[];
  cardsLeft: number;
  position: Message;
  candidates: Candidate[];
}

export interface Decision {
  /** In the hand, from 0. */
  place: number | null;
  /** None when a person did not follow the strategy. */
  clause: string | null;
  reason: Message;
}

export interface LogRow {
  line: number;
  kind: LineKind;
  text: string;
  /** The name that the text starts with, if any. */
  player: string;
}

/** One line of the log, with the table as it stood when the line was decided. */
export interface Scene extends Omit<LogRow, "player"> {
  table: TableState;
  decision: Decision;
  /** After the move. */
  p: string;
  drew: string[];
}

export interface Finding {
  /** None when the output is right. It may be one past the end of the log. */
  wrongLine: number | null;
  /** False when the search for a misreading was left out. */
  whole: boolean;
  /** What `cirno check` says. */
  parts: Part[];
}

export interface Checked {
  finding?: Finding;
  error?: Message;
}

/** Lives in the engine's memory until it is deleted. */
export interface Timeline {
  lines(): number;
  rounds(): number;
  firstLine(round: number): number;
  scene(line: number): Scene;
  logRows(first: number, last: number): LogRow[];
  scores(round: number): Float64Array;
  officialLog(): Uint8Array<ArrayBuffer>[];
  check(output: Uint8Array, thorough: boolean): Checked;
  delete(): void;
}

export interface Match extends Omit<Timeline, "officialLog" | "check"> {
  roundIsOver(): boolean;
  isOver(): boolean;
  turn(): { table: TableState; hint: Decision };
  playCard(place: number): void;
  followStrategy(): void;
  nextRound(): void;
}

/** A game that stops early has both a timeline and an error. */
export interface LoadedGame {
  timeline?: Timeline;
  warning?: Message;
  error?: Message;
}

export interface CardFace {
  name: string;
  suit: string;
  sign: string;
}

export interface CardKind {
  title: Message;
  families: { cards: string[]; effect: Message }[];
}

export interface Rules {
  aim: Message;
  cards: CardFace[];
  kinds: CardKind[];
  clauses: { id: string; statement: Message }[];
  limit: number;
  subtasks: number[];
}

export interface Engine {
  rules(): Rules;
  loadGame(bytes: Uint8Array, file: string): LoadedGame;
  profiles(): string[];
  generate(profile: string, seed: string): { bytes?: Uint8Array<ArrayBuffer>; error?: Message };
  tellingGames(seed: number, subtask: number): string[];
  startMatch(names: string[], rounds: number, seed: number): Match;
}
