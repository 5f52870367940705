import type { TargetedPointerEvent } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { useApp } from "../context";
import type { Timeline } from "../engine/types";
import { clamp } from "../numbers";
import { useSize } from "../ui/hooks";

const HEIGHT = 132;
const MARGIN = { top: 12, right: 10, bottom: 12 };
const DIGIT_WIDTH = 7;
const ROOM_FOR_A_DOT = 9;
const SLIP = 16;

/** The indexes worth drawing: the lowest and the highest of each column of pixels. */
function outline(scores: Float64Array, columns: number): number[] {
  const size = Math.ceil(scores.length / Math.max(1, columns));
  const kept = new Set([0]);
  for (let start = 0; start < scores.length; start += size) {
    const column = scores.subarray(start, start + size);
    const low = column.indexOf(column.reduce((a, b) => Math.min(a, b)));
    const high = column.indexOf(column.reduce((a, b) => Math.max(a, b)));
    kept.add(start + Math.min(low, high)).add(start + Math.max(low, high));
  }
  return [...kept.add(scores.length - 1)];
}

function plot(scores: Float64Array, limit: number, width: number) {
  const lowest = scores.reduce((a, b) => Math.min(a, b));
  const highest = scores.reduce((a, b) => Math.max(a, b));
  const left = 10 + DIGIT_WIDTH * Math.max(2, String(lowest).length);
  const right = Math.max(left + 1, width - MARGIN.right);
  const step = (right - left) / Math.max(1, scores.length - 1);
  const x = (index: number) => left + index * step;
  const y = (p: number) =>
    MARGIN.top + ((limit - p) / (limit - lowest)) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const points = outline(scores, right - left).map((i) => ({ x: x(i), y: y(scores[i] ?? 0) }));
  const path = `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
  // A level is labelled only where there is room.
  const levels = [limit, lowest];
  if (y(0) - y(limit) > 14 && y(lowest) - y(0) > 14) levels.push(0);
  return { lowest, highest, left, right, step, x, y, points, path, levels };
}

interface Props {
  timeline: Pick<Timeline, "lines" | "firstLine" | "scores">;
  round: number;
  line: number;
  onLine: (line: number) => void;
}

export function Chart({ timeline, round, line, onLine }: Props) {
  const { rules, words } = useApp();
  const frame = useRef<HTMLDivElement>(null);
  const { width } = useSize(frame);
  const first = timeline.firstLine(round);
  const most = timeline.lines() - first + 1; // grows while a match goes on
  const scores = useMemo(() => timeline.scores(round).subarray(0, most), [timeline, round, most]);
  const { lowest, highest, left, right, step, x, y, points, path, levels } = useMemo(
    () => plot(scores, rules.limit, width),
    [scores, rules, width],
  );
  const now = line - first;

  // A finger may mean to scroll, so only a tap or a move sideways picks a line.
  const touch = useRef<{ x: number; y: number }>();
  const scrub = (event: TargetedPointerEvent<SVGSVGElement>) => {
    const offset = event.clientX - event.currentTarget.getBoundingClientRect().left;
    onLine(first + clamp(Math.round((offset - left) / step), 0, scores.length - 1));
  };

  return (
    <section class="panel chart">
      <h2>{words.chart(round)}</h2>
      <div ref={frame}>
        <svg
          height={HEIGHT}
          role="img"
          aria-label={words.chartSummary(scores.length - 1, lowest, highest)}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            touch.current =
              event.pointerType === "touch" ? { x: event.clientX, y: event.clientY } : undefined;
            if (!touch.current) scrub(event);
          }}
          onPointerMove={(event) => {
            const isSideways = !touch.current || Math.abs(event.clientX - touch.current.x) > SLIP;
            if (isSideways && event.currentTarget.hasPointerCapture(event.pointerId)) scrub(event);
          }}
          onPointerUp={(event) => {
            if (touch.current && Math.abs(event.clientY - touch.current.y) <= SLIP) scrub(event);
          }}
        >
          {levels.map((p) => (
            <g key={p} class={p === rules.limit ? "level limit" : "level"}>
              <path d={`M${left} ${y(p)}H${right}`} />
              <text x={left - 8} y={y(p) + 4}>
                {p}
              </text>
            </g>
          ))}
          <path class="area" d={`${path}V${y(0)}H${left}z`} />
          <path class="curve" d={path} data-dense={step < 2} />
          {step >= ROOM_FOR_A_DOT &&
            points.map(({ x, y }) => <circle key={x} class="dot" cx={x} cy={y} r={2.5} />)}
          <path class="cursor" d={`M${x(now)} 2V${HEIGHT - 2}`} />
          <circle class="now" cx={x(now)} cy={y(scores[now] ?? 0)} r={5} />
        </svg>
      </div>
    </section>
  );
}
