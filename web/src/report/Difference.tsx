import { useApp } from "../context";
import type { Difference as Props, LogLine } from "./types";

/** Marks what lies between the start and the end that it shares with the other line. */
function Marked({ line, other }: { line: LogLine; other: LogLine }) {
  const { say } = useApp();
  if (typeof line !== "string") return <span class="aside">{say(line)}</span>;
  if (typeof other !== "string") return <samp>{line}</samp>;
  const [own, theirs] = [Array.from(line), Array.from(other)];
  const most = Math.min(own.length, theirs.length);
  let [start, end] = [0, 0];
  while (start < most && own[start] === theirs[start]) start++;
  while (start + end < most && own.at(-1 - end) === theirs.at(-1 - end)) end++;
  return (
    <samp>
      {own.slice(0, start).join("")}
      <mark>{own.slice(start, own.length - end).join("")}</mark>
      {own.slice(own.length - end).join("")}
    </samp>
  );
}

/** The first wrong line of an output, under the right lines before it. */
export function Difference({ line, before, expected, yours }: Props) {
  const { words } = useApp();
  return (
    <table class="difference" aria-label={words.wrongAt(line)}>
      <tbody>
        {before.map((text, index) => (
          <tr key={index}>
            <th scope="row">{line - before.length + index}</th>
            <td>
              <samp>{text}</samp>
            </td>
          </tr>
        ))}
        <tr data-change="added">
          <th scope="row">{words.test.expected}</th>
          <td>
            <Marked line={expected} other={yours} />
          </td>
        </tr>
        <tr data-change="removed">
          <th scope="row">{words.test.yours}</th>
          <td>
            <Marked line={yours} other={expected} />
          </td>
        </tr>
      </tbody>
    </table>
  );
}
