import type { ComponentChildren } from "preact";
import { useApp } from "../context";
import { download } from "../files";
import { Parts } from "../report/Parts";
import type { Fault, TestReport, Verdict } from "../report/types";
import { CopyButton, ToolButton } from "../ui/buttons";
import { Icon } from "../ui/Icon";

interface Props {
  report: TestReport;
  /** More faults may yet come. */
  isPartial: boolean;
  onLine: (line: number) => void;
  /** None for a problem that has no table. */
  onGame?: (fault: number) => void;
  /** Between the summary and the faults. */
  children: ComponentChildren;
}

const moodOf = (verdict: Verdict) => (verdict ? (verdict === "AC" ? "right" : "wrong") : "unknown");

export function Findings({ report, isPartial, onLine, onGame, children }: Props) {
  const { words, say } = useApp();
  const [headline, ...summary] = report.summary;
  return (
    <>
      <section
        class="panel verdict"
        aria-label={words.report}
        data-verdict={moodOf(report.verdict)}
      >
        <h2 aria-live="polite">
          {report.verdict && <Icon name={report.verdict === "AC" ? "tick" : "cross"} />}
          {headline?.kind === "sentence" && say(headline.text)}
          {isPartial && <span class="aside"> {words.test.soFar}</span>}
        </h2>
        {report.subtasks.length > 1 && (
          <ol class="subtasks">
            {report.subtasks.map(({ number, points, verdict }) => (
              <li key={number} data-verdict={moodOf(verdict)} style={{ flexGrow: points }}>
                <span>{words.test.subtask(number)}</span> <b>{verdict ?? "?"}</b>
              </li>
            ))}
          </ol>
        )}
        <Parts parts={[...summary, ...report.notes]} onLine={onLine} />
      </section>
      {children}
      {report.faults.map((fault, index) => (
        <FaultView
          key={index}
          fault={fault}
          number={index + 1}
          onLine={onLine}
          onGame={onGame && (() => onGame(index))}
        />
      ))}
    </>
  );
}

interface FaultProps {
  fault: Fault;
  number: number;
  onLine: (line: number) => void;
  onGame?: () => void;
}

function FaultView({ fault, number, onLine, onGame }: FaultProps) {
  const { words, say } = useApp();
  const file = `fault-${number}.in`;
  return (
    <article class="panel fault" data-verdict={moodOf(fault.verdict)}>
      <div class="heading">
        <h3>
          <b class="badge-number">{number}</b> {fault.verdict ?? words.test.stopped}{" "}
          {fault.misreadings.map((id) => (
            <code key={id} class="clause">
              {id}
            </code>
          ))}
        </h3>
        {onGame ? (
          <button class="small" onClick={onGame}>
            <Icon name="play" />
            {words.test.showGame}
          </button>
        ) : (
          <>
            <CopyButton action={words.test.copyInput} subject={file} text={() => fault.input} />
            <ToolButton
              icon="download"
              action={words.download}
              subject={file}
              onClick={() => download(file, [new TextEncoder().encode(fault.input)])}
            />
          </>
        )}
      </div>
      <p class="aside">
        {(onGame ? words.test.smallestGame : words.test.smallestInput)(say(fault.size))}
      </p>
      <Parts parts={fault.parts} onLine={onLine} />
    </article>
  );
}
