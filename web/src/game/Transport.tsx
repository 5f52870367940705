import { useState } from "preact/hooks";
import { useApp } from "../context";
import type { Timeline } from "../engine/types";
import { clamp } from "../numbers";
import { IconButton } from "../ui/buttons";
import { JumpField, Select } from "../ui/fields";
import { useTimeout } from "../ui/hooks";
import { useShortcuts } from "../ui/keys";

const SPEEDS = [0.5, 1, 2, 4, 16];
const MS_A_MOVE = 1200;

interface Props {
  timeline: Timeline;
  round: number;
  line: number;
  running: boolean;
  active: boolean;
  onGo: (line: number, running: boolean) => void;
}

export function Transport({ timeline, round, line, running, active, onGo }: Props) {
  const { words } = useApp();
  const [speed, setSpeed] = useState(1);
  const lines = timeline.lines();
  const rounds = timeline.rounds();

  const go = (to: number) => onGo(clamp(to, 1, lines), false);
  const back = () => go(line - 1);
  const forward = () => go(line + 1);
  const previousRound = () =>
    go(timeline.firstLine(line > timeline.firstLine(round) ? round : Math.max(1, round - 1)));
  const nextRound = () => go(round < rounds ? timeline.firstLine(round + 1) : lines);
  const run = () => (line < lines ? onGo(line + 1, line + 1 < lines) : onGo(1, lines > 1));
  const toggle = () => (running ? go(line) : run());

  useTimeout(run, running && active ? MS_A_MOVE / speed : null, line);
  useShortcuts(active, {
    ArrowLeft: back,
    ArrowRight: forward,
    "Shift+ArrowLeft": previousRound,
    "Shift+ArrowRight": nextRound,
    Home: () => go(1),
    End: () => go(lines),
    " ": toggle,
  });

  return (
    <div class="panel transport" role="group" aria-label={words.controls}>
      <div class="buttons">
        <IconButton
          icon="first"
          label={words.previousRound}
          idle={line === 1}
          onClick={previousRound}
        />
        <IconButton icon="back" label={words.back} idle={line === 1} onClick={back} />
        <IconButton
          primary
          icon={running ? "pause" : "play"}
          label={running ? words.pause : words.start}
          onClick={toggle}
        />
        <IconButton icon="forward" label={words.forward} idle={line === lines} onClick={forward} />
        <IconButton icon="last" label={words.nextRound} idle={line === lines} onClick={nextRound} />
      </div>
      <div class="jumps">
        <JumpField
          label={words.round}
          value={round}
          most={rounds}
          onJump={(to) => go(timeline.firstLine(to))}
        />
        <JumpField label={words.line} value={line} most={lines} onJump={go} />
      </div>
      <div class="pace">
        <input
          type="range"
          aria-label={words.position}
          min={1}
          max={lines}
          value={line}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
        <Select
          label={words.speed}
          value={speed}
          options={SPEEDS}
          nameOf={(speed) => `${speed}×`}
          onPick={setSpeed}
        />
      </div>
    </div>
  );
}
