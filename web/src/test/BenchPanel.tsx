import { useId } from "preact/hooks";
import { useApp } from "../context";
import { Select } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { SourcePanel } from "./SourcePanel";
import { TestsPanel } from "./TestsPanel";
import { type Bench, PARTS, PROBLEMS } from "./useBench";

export function BenchPanel({ bench, onTest }: { bench: Bench; onTest: () => void }) {
  const { words } = useApp();
  const toleranceId = useId();
  const { problem, part, shownSource, badTolerance } = bench;
  return (
    <section class="panel editing" aria-label={words.test.bench}>
      <div class="problem">
        <Select
          label={words.test.problem}
          value={problem}
          options={PROBLEMS}
          nameOf={(id) => words.test.problems[id]}
          onPick={bench.chooseProblem}
        />
        {problem === "own" && (
          <div class="field">
            <label for={toleranceId}>{words.test.tolerance}</label>
            <input
              id={toleranceId}
              size={9}
              autocomplete="off"
              placeholder={words.test.toleranceHint}
              value={bench.tolerance}
              aria-invalid={!!badTolerance}
              onInput={(event) => bench.setTolerance(event.currentTarget.value)}
            />
          </div>
        )}
      </div>
      {problem === "own" && (
        <>
          {badTolerance && (
            <p class="notice bad" role="alert">
              {badTolerance.why(words)}
            </p>
          )}
          <div class="tabs" role="group" aria-label={words.test.problems.own}>
            {PARTS.map((id) => (
              <button key={id} aria-pressed={id === part} onClick={() => bench.pick(id)}>
                {words.test.parts[id]}
              </button>
            ))}
          </div>
        </>
      )}
      {shownSource ? (
        <SourcePanel source={shownSource} onExample={() => bench.showExample()} />
      ) : (
        <TestsPanel reading={bench.reading} onFiles={bench.openTests} onClear={bench.clearTests} />
      )}
      <div class="launch">
        <button
          class="primary"
          title="Ctrl+Enter"
          aria-keyshortcuts="Control+Enter"
          onClick={onTest}
        >
          <Icon name="play" />
          {words.test.run}
        </button>
        <p class="aside">{words.test.notTheJudge}</p>
      </div>
    </section>
  );
}
