import { useState } from "preact/hooks";
import { useApp } from "../context";
import type { Words } from "../words/en";
import { IconButton } from "./buttons";
import { useWindowEvent } from "./hooks";
import { isTyping } from "./keys";

/** What was erased, as the key of the sentence that says so. */
export type Loss = keyof Words["erased"];

export interface Undo {
  offered: { loss: Loss; restore: () => void } | undefined;
  /** Call it when erasing her work. Earlier offers wait behind it. */
  offer: (loss: Loss, restore: () => void) => void;
  /** Call it when she starts on new work, which going back would erase in turn. */
  withdraw: () => void;
  goBack: () => void;
}

/** The steps back, for one tab. `UndoNotice` shows the last. */
export function useUndo(): Undo {
  const [offers, setOffers] = useState<NonNullable<Undo["offered"]>[]>([]);
  const offered = offers[offers.length - 1];
  return {
    offered,
    offer: (loss, restore) => setOffers((earlier) => [...earlier, { loss, restore }]),
    withdraw: () => setOffers((earlier) => (earlier.length > 0 ? [] : earlier)),
    goBack: () => {
      setOffers(offers.slice(0, -1));
      offered?.restore();
    },
  };
}

/** It has no time limit, since she may notice the loss late. Ctrl+Z works while `active`. */
export function UndoNotice({ undo, active }: { undo: Undo; active: boolean }) {
  const { words } = useApp();
  const { offered, withdraw, goBack } = undo;
  useWindowEvent("keydown", (event) => {
    const asked =
      (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z";
    // A text area cannot undo what the page put there, but a small field keeps its own undo.
    const isForField = isTyping(event) && !(event.target instanceof HTMLTextAreaElement);
    if (!asked || !active || !offered || isForField) return;
    event.preventDefault();
    goBack();
  });
  return (
    <div class="undo" role="status">
      {offered && (
        <>
          <span>{words.erased[offered.loss]}</span>
          <button class="primary" aria-keyshortcuts="Control+Z" onClick={goBack}>
            {words.undo}
          </button>
          <IconButton icon="cross" label={words.close} onClick={withdraw} />
        </>
      )}
    </div>
  );
}
