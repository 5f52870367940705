import { useApp } from "../context";
import { Parts } from "../report/Parts";
import type { ChangedLine } from "../report/types";
import { applied } from "./applied";
import { Status } from "./Status";
import { type Attempt, isUnderWay } from "./useTesting";

const SIGNS = { kept: "", removed: "−", added: "+" };

interface Props {
  attempt?: Attempt;
  /** As it is now, which may not be what was searched. */
  source: string;
  onStart: () => void;
  onCancel: () => void;
  onApply: (mended: string) => void;
}

export function Fixing({ attempt, source, onStart, onCancel, onApply }: Props) {
  const { words } = useApp();
  const fix = attempt?.fix;
  const isCurrent = attempt?.job.source === source;
  const mended = fix?.hunks.length
    ? isCurrent
      ? fix.source
      : applied(fix.hunks, source)
    : undefined;
  return (
    <section class="panel fixing" aria-label={words.test.fix}>
      {attempt && <Status attempt={attempt} onCancel={onCancel} />}
      {(!fix || (!isCurrent && mended === undefined)) && !isUnderWay(attempt) && (
        <p class="offer">
          <button onClick={onStart}>{words.test.lookForFix}</button>
          <span class="aside">{words.test.fixHint}</span>
        </p>
      )}
      {fix && <Parts parts={fix.parts} />}
      {fix?.hunks.map((hunk, index) => (
        <Hunk key={index} lines={hunk} />
      ))}
      {fix && !isCurrent && (
        <p class="notice warning">
          {mended === undefined ? words.test.fixIsOutdated : words.test.fixStillFits}
        </p>
      )}
      {mended !== undefined && (
        <button class="primary" onClick={() => onApply(mended)}>
          {words.test.apply}
        </button>
      )}
    </section>
  );
}

function Hunk({ lines }: { lines: ChangedLine[] }) {
  const { words } = useApp();
  return (
    <table class="difference" aria-label={words.test.edits}>
      <tbody>
        {lines.map(({ change, line, code }, row) => (
          <tr key={row} data-change={change}>
            <th scope="row">
              {line} {SIGNS[change]}
            </th>
            <td>
              <code>{code}</code>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
