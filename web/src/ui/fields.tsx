import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp, ungrouped } from "../numbers";

interface SelectProps<Value> {
  label: string;
  value: Value;
  options: readonly Value[];
  nameOf?: (value: Value) => string;
  onPick: (value: Value) => void;
}

export function Select<Value extends string | number>(props: SelectProps<Value>) {
  const { label, value, options, nameOf = String, onPick } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={(event) => onPick(options[event.currentTarget.selectedIndex] ?? value)}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

interface JumpProps {
  label: string;
  value: number;
  most: number;
  onJump: (value: number) => void;
}

/** Shows "value / most", and jumps to a number when it is entered. */
export function JumpField({ label, value, most, onJump }: JumpProps) {
  const id = useId();
  const [draft, setDraft] = useState<string | null>(null);
  const input = useRef<HTMLInputElement>(null);
  // A new number drops the selection, and what she types next would be added to it.
  useLayoutEffect(() => {
    if (draft === null && document.activeElement === input.current) input.current?.select();
  }, [value, draft]);
  const commit = () => {
    const digits = ungrouped(draft ?? "");
    if (/^\d+$/.test(digits)) onJump(clamp(Number(digits), 1, most));
    setDraft(null);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        ref={input}
        id={id}
        inputMode="numeric"
        autocomplete="off"
        style={{ width: `${String(most).length + 2.5}ch` }}
        value={draft ?? value}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onBlur={commit}
        onKeyDown={(event) => {
          if (event.key === "Enter") commit();
          if (event.key === "Escape") setDraft(null);
        }}
      />
      <span class="aside">/ {most}</span>
    </div>
  );
}
