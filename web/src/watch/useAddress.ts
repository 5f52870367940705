import { useLayoutEffect, useRef } from "preact/hooks";
import type { TextFile } from "../files";
import { leaveLinkFor, linkedGame } from "../link";
import { useWindowEvent } from "../ui/hooks";
import type { FileSlot } from "../ui/useFile";

/** Keeps the address and the game in step, so that Back and Forward go from game to game. */
export function useAddress({ settled, set }: FileSlot) {
  const lastUnlinked = useRef<TextFile>();
  useLayoutEffect(() => {
    leaveLinkFor(settled);
    if (!linkedGame()) lastUnlinked.current = settled;
  }, [settled]);
  useWindowEvent("hashchange", () => {
    const game = linkedGame() ?? lastUnlinked.current;
    if (game) set({ ...game, typed: false });
  });
}
