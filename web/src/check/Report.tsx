import { useRef } from "preact/hooks";
import { useApp } from "../context";
import { Parts } from "../report/Parts";
import { useReveal } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import type { FileSlot } from "../ui/useFile";
import { Working } from "../ui/Working";
import type { Telling } from "./useTelling";
import type { Verdict } from "./useVerdict";

interface Props {
  verdict: Verdict;
  telling: Telling;
  input: FileSlot;
  output: FileSlot;
}

export function Report({ verdict, telling, input, output }: Props) {
  const { words } = useApp();
  const { finding, doubt, search } = verdict;
  const outcome = finding && (finding.wrongLine === null ? "right" : "wrong");
  const heading = useRef<HTMLDivElement>(null);
  useReveal(heading, finding);
  return (
    <section class="panel report" aria-label={words.report} data-verdict={outcome}>
      <div ref={heading} class="heading">
        <h2 aria-live="polite">
          {finding && <Icon name={outcome === "right" ? "tick" : "cross"} />}
          {!finding && (doubt ? words.notChecked : words.howToCheck)}
          {finding &&
            (finding.wrongLine === null ? words.rightOutput : words.wrongAt(finding.wrongLine))}
        </h2>
        {outcome === "right" && (
          <button class="primary" onClick={telling.next}>
            {telling.allPassed ? words.moreTelling : words.nextTelling}
            <Icon name="forward" />
          </button>
        )}
      </div>
      {finding && <p class="aside file-name">{words.compared(input.fileName, output.fileName)}</p>}
      {outcome === "right" && telling.allPassed && (
        <p class="notice good">{words.allPassed(telling.numbers.length, telling.subtask)}</p>
      )}
      {finding ? (
        <Parts parts={(search.finding ?? finding).parts} />
      ) : (
        <Guidance verdict={verdict} />
      )}
      {search.isRunning && <Working doing={words.searching} onCancel={search.cancel} />}
      {search.brokeOff && (
        <p class="offer">
          {search.brokeOff === "failed" ? words.searchFailed : words.test.cancelled}
          <button onClick={search.again}>{words.search}</button>
        </p>
      )}
    </section>
  );
}

/** What to do to get a verdict. */
function Guidance({ verdict: { doubt, checkAnyway } }: { verdict: Verdict }) {
  const { words } = useApp();
  if (doubt) {
    return (
      <p class="offer">
        {words.doubts[doubt]}
        <button onClick={checkAnyway}>{words.checkAnyway}</button>
      </p>
    );
  }
  return (
    <ol>
      {words.checkSteps.map((step) => (
        <li key={step}>{step}</li>
      ))}
    </ol>
  );
}
