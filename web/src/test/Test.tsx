import { useEffect, useRef, useState } from "preact/hooks";
import { useApp } from "../context";
import type { Part, TestReport } from "../report/types";
import type { Job } from "../toolchain/jobs";
import { useReveal, useWindowEvent } from "../ui/hooks";
import { isTyping } from "../ui/keys";
import { UndoNotice, useUndo } from "../ui/Undo";
import { FaultGame } from "./FaultGame";
import { Findings } from "./Findings";
import { Fixing } from "./Fixing";
import type { Mark } from "./marks";
import { SourcePanel } from "./SourcePanel";
import { Status } from "./Status";
import { useSource } from "./useSource";
import { isUnderWay, useTesting } from "./useTesting";

function marksOf({ faults, summary, notes, errorLines }: TestReport): Mark[] {
  const quotedIn = (parts: Part[], label: string) =>
    parts.flatMap((part) => (part.kind === "source" ? { line: part.line, label } : []));
  return [
    ...faults.flatMap(({ parts }, index) => quotedIn(parts, String(index + 1))),
    ...errorLines.map((line) => ({ line, label: "!" })),
    ...quotedIn([...summary, ...notes], "!"),
  ];
}

export function Test({ active }: { active: boolean }) {
  const { words } = useApp();
  const undo = useUndo();
  const { test, fix, start, cancel, clear } = useTesting();
  const [shownFault, setShownFault] = useState(0);
  const results = useRef<HTMLDivElement>(null);
  const table = useRef<HTMLElement>(null);

  const begin = (command: Job["command"], file = source.file) =>
    start({ command, file, source: editor.text, isNewProgram: !test });
  const runTest = (file?: string) => {
    if (!editor.text.trim()) {
      source.refuse((words) => words.test.empty);
      return;
    }
    editor.markAsTested();
    setShownFault(0);
    begin("test", file);
  };
  const source = useSource(undo, { submit: runTest, newProgram: clear });
  const { editor } = source;
  const report = test?.report;
  const fault = report?.faults[shownFault];
  const isOutdated = test?.job.source !== source.text;

  useReveal(results, test?.job);
  useEffect(() => editor.mark(report ? marksOf(report) : []), [editor, report]);
  useWindowEvent("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (active && text && !event.defaultPrevented && !isTyping(event)) source.replace(text);
  });
  useWindowEvent("drop", (event) => {
    if (active && event.dataTransfer?.files[0]) source.open(event.dataTransfer.files[0]);
  });
  const showGame = (index: number) => {
    setShownFault(index);
    table.current?.scrollIntoView();
  };
  const apply = (mended: string) => {
    source.rewrite(mended);
    runTest();
  };

  return (
    <div>
      <div class="workbench">
        <SourcePanel source={source} onTest={() => runTest()} />
        <div class="stack results" data-state={test?.state}>
          <div class="start" ref={results} />
          {test ? (
            <Status attempt={test} onCancel={cancel} />
          ) : (
            <Welcome onTry={() => runTest(source.showExample())} />
          )}
          {report && isOutdated && <p class="notice warning">{words.test.outdated}</p>}
          {report && (
            <Findings
              report={report}
              isPartial={isUnderWay(test)}
              onLine={(line) => editor.goTo(line)}
              onGame={showGame}
            >
              {report.faults.length > 0 && !isUnderWay(test) && (
                <Fixing
                  attempt={fix}
                  source={source.text}
                  onStart={() => begin("fix")}
                  onCancel={cancel}
                  onApply={apply}
                />
              )}
            </Findings>
          )}
        </div>
      </div>
      {fault && (
        <section class="columns fault-game" ref={table}>
          <FaultGame fault={fault} number={shownFault + 1} active={active} />
        </section>
      )}
      <UndoNotice undo={undo} active={active} />
    </div>
  );
}

function Welcome({ onTry }: { onTry: () => void }) {
  const { words } = useApp();
  return (
    <section class="panel welcome">
      <h2>{words.test.howTo}</h2>
      <ol>
        {words.test.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <button onClick={onTry}>{words.test.tryExample}</button>
    </section>
  );
}
