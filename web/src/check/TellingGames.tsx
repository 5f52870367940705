import { useRef } from "preact/hooks";
import { useApp } from "../context";
import { IconButton } from "../ui/buttons";
import { Select } from "../ui/fields";
import { useReveal } from "../ui/hooks";
import type { Telling } from "./useTelling";

export function TellingGames({ telling }: { telling: Telling }) {
  const { rules, words } = useApp();
  const { current, numbers, passed } = telling;
  const frame = useRef<HTMLDivElement>(null);
  useReveal(frame, current || undefined);
  return (
    <div ref={frame} class="telling">
      <h2>{words.telling}</h2>
      <p class="aside">{words.tellingHint}</p>
      <Select
        label={words.subtask}
        value={telling.subtask}
        options={rules.subtasks}
        onPick={telling.pickSubtask}
      />
      <Select
        label={words.tellingGame}
        value={current}
        options={current ? numbers : [0, ...numbers]}
        nameOf={(number) =>
          number ? `${number} / ${numbers.length}${passed(number) ? " ✓" : ""}` : "–"
        }
        onPick={telling.pick}
      />
      <IconButton icon="forward" label={words.nextTelling} onClick={telling.next} />
    </div>
  );
}
