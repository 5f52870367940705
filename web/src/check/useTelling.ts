import { useLayoutEffect, useState } from "preact/hooks";
import { useApp } from "../context";
import type { Engine } from "../engine/types";
import { fromText, stock, type TextFile } from "../files";
import { recallValue, remember } from "../storage";

export interface Series {
  subtask: number;
  /** The last one dealt from. They count from 1, so that a class can talk about "game 3". */
  seed: number;
  games: TextFile[];
}

function extended(engine: Engine, { subtask, seed, games }: Series): Series {
  const more = engine
    .tellingGames(seed + 1, subtask)
    .map((text, index) => stock(fromText(`game-${games.length + index + 1}.in`, text)));
  return { subtask, seed: seed + 1, games: [...games, ...more] };
}

function dealSeries(engine: Engine, subtask: number, seeds = 1) {
  let series: Series = { subtask, seed: 0, games: [] };
  while (series.seed < seeds) series = extended(engine, series);
  return series;
}

/** This is what a reload keeps. */
interface Progress {
  subtask: number;
  seeds: Partial<Record<number, number>>;
  passed: string[];
}

const PROGRESS = "telling";
const recallProgress = () => recallValue(PROGRESS, "tab") as Progress | undefined;

export function recallSeries(engine: Engine, usualSubtask: number) {
  const kept = recallProgress();
  const subtask = kept?.subtask ?? usualSubtask;
  return dealSeries(engine, subtask, kept?.seeds[subtask]);
}

export type Telling = ReturnType<typeof useTelling>;

/**
 * Walks through the telling games, numbered from 1, and remembers whether the last output for each
 * was right. `show` gets, with the game, the way back to the present series.
 */
export function useTelling(
  first: Series,
  shown: TextFile,
  cameOutRight: boolean | undefined,
  show: (game: TextFile, restoreSeries: () => void) => void,
) {
  const { engine } = useApp();
  const [series, setSeries] = useState(first);
  const [seeds] = useState(() => recallProgress()?.seeds ?? {});
  seeds[series.subtask] = series.seed;
  const { subtask, games } = series;
  const current = games.findIndex((game) => game.text === shown.text) + 1;

  const [passedTexts] = useState(() => new Set(recallProgress()?.passed));
  if (current && cameOutRight) passedTexts.add(shown.text);
  if (cameOutRight === false) passedTexts.delete(shown.text);
  useLayoutEffect(() => {
    const progress: Progress = { subtask, seeds, passed: [...passedTexts] };
    remember(PROGRESS, JSON.stringify(progress), "tab");
  });
  const numbers = games.map((_, index) => index + 1);
  const left = games.flatMap((game, index) => (passedTexts.has(game.text) ? [] : [index + 1]));

  const open = (next: Series, number: number) => {
    const game = next.games[number - 1];
    setSeries(next);
    if (game) show(game, () => setSeries(series));
  };
  return {
    subtask,
    numbers,
    /** 0 when the game shown is not one of these. */
    current,
    passed: (number: number) => number > 0 && !left.includes(number),
    allPassed: left.length === 0,
    pick: (number: number) => open(series, number),
    pickSubtask: (subtask: number) => open(dealSeries(engine, subtask, seeds[subtask]), 1),
    /** On to a game that has not passed, and to new games when no other is left. */
    next: () => {
      const number =
        left.find((number) => number > current) ?? left.find((number) => number < current);
      if (number) open(series, number);
      else open(extended(engine, series), games.length + 1);
    },
  };
}
