import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useApp } from "../context";
import type { Part, TestReport } from "../report/types";
import { usesPlainLong } from "../toolchain/clashes";
import type { Job } from "../toolchain/jobs";
import { useReveal, useWindowEvent } from "../ui/hooks";
import { isTyping } from "../ui/keys";
import { UndoNotice, useUndo } from "../ui/Undo";
import { BenchPanel } from "./BenchPanel";
import { FaultGame } from "./FaultGame";
import { Findings } from "./Findings";
import { Fixing } from "./Fixing";
import type { Mark } from "./marks";
import { Status } from "./Status";
import { type Bench, useBench, type Work } from "./useBench";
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

  const begin = (command: Job["command"], work: Work | undefined, isNewProgram = !test) => {
    if (work) start({ ...work, command, isNewProgram });
  };
  const runTest = (work = bench.work(), isNewProgram?: boolean) => {
    if (!work) return;
    editor.markAsTested();
    setShownFault(0);
    bench.pick("source");
    begin("test", work, isNewProgram);
  };
  const bench: Bench = useBench(undo, { submit: () => runTest(), newProgram: clear });
  const { source, trusted, generator } = bench.sources;
  const { editor } = source;
  const report = test?.report;
  const isGame = !test?.job.problem;
  const fault = isGame ? report?.faults[shownFault] : undefined;
  const helpers = test?.job.problem?.helpers;
  const isOutdated =
    test?.job.source !== source.text ||
    (helpers &&
      (helpers.trusted.source !== trusted.text || helpers.generator.source !== generator.text));

  const job = test?.job;
  const withLong = useMemo(
    () =>
      [job, helpers?.trusted, helpers?.generator].find(
        (file) => file && usesPlainLong(file.source),
      ),
    [job, helpers],
  );

  useReveal(results, test?.job);
  useEffect(() => editor.mark(report ? marksOf(report) : []), [editor, report]);
  useWindowEvent("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (active && text && !event.defaultPrevented && !isTyping(event))
      bench.shownSource?.replace({ text });
  });
  useWindowEvent("drop", (event) => {
    if (active && event.dataTransfer?.files.length)
      bench.drop(Array.from(event.dataTransfer.files));
  });
  const showGame = (index: number) => {
    setShownFault(index);
    table.current?.scrollIntoView();
  };
  const apply = (mended: string) => {
    source.edit(mended);
    runTest();
  };

  return (
    <div class="stack">
      <div class="workbench">
        <BenchPanel bench={bench} onTest={() => runTest()} />
        <div class="stack results" data-state={test?.state}>
          <div class="start" ref={results} />
          {test ? (
            <Status attempt={test} onCancel={cancel} />
          ) : (
            <Welcome
              problem={bench.problem}
              onTry={(problem) => runTest(bench.showExample(problem), true)}
            />
          )}
          {report && withLong && (
            <p class="notice warning">{words.test.plainLong(withLong.file)}</p>
          )}
          {report && isOutdated && <p class="notice warning">{words.test.outdated}</p>}
          {report && (
            <Findings
              report={report}
              isPartial={isUnderWay(test)}
              onLine={(line) => {
                bench.pick("source");
                requestAnimationFrame(() => editor.goTo(line));
              }}
              onGame={isGame ? showGame : undefined}
            >
              {report.faults.length > 0 && !isUnderWay(test) && (
                <Fixing
                  attempt={fix}
                  source={source.text}
                  onStart={() => begin("fix", bench.work())}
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

function Welcome({
  problem,
  onTry,
}: {
  problem: Bench["problem"];
  onTry: (problem: Bench["problem"]) => void;
}) {
  const { words } = useApp();
  return (
    <section class="panel welcome">
      <h2>{words.test.howTo}</h2>
      <ol>
        {words.test.steps[problem].map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <div class="buttons">
        {problem === "P7506" && (
          <button onClick={() => onTry("P7506")}>{words.test.tryExample}</button>
        )}
        <button onClick={() => onTry("own")}>{words.test.tryOwnExample}</button>
      </div>
    </section>
  );
}
