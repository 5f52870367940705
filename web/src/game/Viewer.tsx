import { useMemo, useState } from "preact/hooks";
import { joined } from "../bytes";
import { useApp } from "../context";
import type { Timeline } from "../engine/types";
import { decode, download, withExtension } from "../files";
import { CopyButton, ToolButton } from "../ui/buttons";
import { Chart } from "./Chart";
import { Log } from "./Log";
import { MoveView } from "./MoveView";
import { Table } from "./Table";
import { Transport } from "./Transport";

export interface Place {
  occasion: unknown;
  line: number;
  running: boolean;
}

interface Props {
  timeline: Timeline;
  file: string;
  logTitle: string;
  /** The viewer starts over whenever this changes: at the wrong line, or else at the first. */
  occasion: unknown;
  wrongLine?: number;
  /** A state of the caller's, where the place is to outlive the viewer. */
  place?: [Place | undefined, (place: Place) => void];
  active: boolean;
}

/** A finished game, to step through. */
export function Viewer({ timeline, file, logTitle, occasion, wrongLine, place, active }: Props) {
  const { words } = useApp();
  const start = { occasion, line: wrongLine ?? 1, running: false };
  const own = useState<Place>();
  const [saved, save] = place ?? own;
  const cursor = saved && saved.occasion === occasion ? saved : start;
  const line = Math.min(cursor.line, timeline.lines());
  const { running } = cursor;
  const go = (line: number, running = false) => save({ occasion, line, running });
  const scene = useMemo(() => timeline.scene(line), [timeline, line]);
  const { round } = scene.table;

  return (
    <>
      <div class="stage">
        <Table table={scene.table} scene={scene} />
        <Transport
          timeline={timeline}
          round={round}
          line={line}
          running={running}
          active={active}
          onGo={go}
        />
        <MoveView scene={scene} quiet={running} />
      </div>
      <div class="side">
        <Chart timeline={timeline} round={round} line={line} onLine={go} />
        <Log title={logTitle} timeline={timeline} line={line} wrongLine={wrongLine} onLine={go}>
          <CopyButton subject={logTitle} text={() => decode(joined(timeline.officialLog()))} />
          <ToolButton
            icon="download"
            action={words.download}
            subject={logTitle}
            onClick={() => download(withExtension(file, "out"), timeline.officialLog())}
          />
        </Log>
      </div>
    </>
  );
}
