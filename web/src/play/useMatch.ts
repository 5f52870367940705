import { useMemo, useState } from "preact/hooks";
import { useApp } from "../context";
import type { Match } from "../engine/types";
import { remember } from "../storage";
import { useDeleteLater, useTimeout } from "../ui/hooks";

export const MATCH = "match";
export const HUMAN = 1;
export const PLAYERS = [
  "Cirno",
  "Daiyousei",
  "Rumia",
  "Wriggle",
  "Mystia",
  "Letty",
  "Reimu",
  "Marisa",
];
const MS_A_MOVE = 1300;

/** A number is the place of the card that she picked. */
type Step = number | "strategy" | "round";

function apply(step: Step, match: Match) {
  if (step === "strategy") match.followStrategy();
  else if (step === "round") match.nextRound();
  else match.playCard(step);
}

export interface Setup {
  opponents: number;
  rounds: number;
  seed: number;
  /** All that was done in the match. It grows, so an old setup resumes where it was left. */
  steps: Step[];
}

/** Runs a match: each move stays on the table for a moment, and then the next player is asked. */
export function useMatch(setup: Setup, active: boolean) {
  const { engine } = useApp();
  const match = useMemo(() => {
    const match = engine.startMatch(
      PLAYERS.slice(0, setup.opponents + 1),
      setup.rounds,
      setup.seed,
    );
    for (const step of setup.steps) apply(step, match);
    return match;
  }, [engine, setup]);
  const take = (step: Step) => {
    setup.steps.push(step);
    apply(step, match);
    remember(MATCH, JSON.stringify(setup), "tab");
  };
  useDeleteLater(match);

  // `seen` is the last line that has had its moment.
  const start = useMemo(
    () => ({ match, seen: match.lines(), review: null as number | null }),
    [match],
  );
  const [saved, save] = useState(start);
  const state = saved.match === match ? saved : start;
  const lines = match.lines();
  const turn = match.turn();
  const roundIsOver = match.roundIsOver();
  const humanIsNext = !roundIsOver && turn.table.mover === HUMAN;

  const update = (change: Partial<typeof start> = {}) =>
    save({ ...state, review: null, ...change });
  const proceed = () => {
    if (!humanIsNext) take("strategy");
    update({ seen: lines });
  };
  const asking = humanIsNext && state.seen === lines;
  const waiting = active && !asking && !roundIsOver && state.review === null;
  useTimeout(proceed, waiting ? MS_A_MOVE : null, state);

  return {
    match,
    turn,
    /** The table waits for the person. */
    asking,
    /** She may pick, even before the last move has had its moment. */
    mayPick: humanIsNext && state.review === null,
    review: state.review,
    pick: (place: number) => {
      // Asked of the match itself, because two keys can come before the next render.
      if (match.turn().table.mover !== HUMAN || state.review !== null) return;
      take(place);
      update();
    },
    hurry: () => {
      if (waiting && match.lines() === lines) proceed();
    },
    nextRound: () => {
      take("round");
      update({ seen: match.lines() });
    },
    lookAt: (line: number | null) => update({ review: line === lines ? null : line }),
  };
}
