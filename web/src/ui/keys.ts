// Who gets a key: the control that has the focus, or the game.
import { useWindowEvent } from "./hooks";

const PRESSABLE = "button, summary";

const controlOf = (event: Event, selector: string) =>
  event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;

export const isTyping = (event: Event) =>
  controlOf(event, "textarea, [contenteditable], input:not([type=range]), dialog") !== null;

/**
 * Keys such as "h" or "Shift+ArrowLeft". A text field keeps all keys, and a button keeps Space. A
 * dropdown keeps only those that are not named here, so ↑ and ↓ must never be.
 */
export function useShortcuts(
  active: boolean,
  actions: Record<string, () => void>,
  { repeat = true } = {},
) {
  useWindowEvent("keydown", (event) => {
    if (!active || event.defaultPrevented || isTyping(event)) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === " " && controlOf(event, PRESSABLE)) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const action = (event.shiftKey ? actions[`Shift+${key}`] : undefined) ?? actions[key];
    if (!action) return;
    event.preventDefault();
    if (repeat || !event.repeat) action();
  });
}

/** A button that was clicked, not reached by keyboard, leaves the keys to the game. */
export function useBlurAfterClick() {
  useWindowEvent("click", (event) => {
    if (event.detail > 0) controlOf(event, PRESSABLE)?.blur();
  });
}

/** For a button that means something else once pressed: a double click or a held key acts once. */
export const singlePress = (act: () => void) => ({
  onClick: (event: MouseEvent) => {
    if (event.detail <= 1) act();
  },
  onKeyDown: (event: KeyboardEvent) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  },
});
