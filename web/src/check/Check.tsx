import { useLayoutEffect, useState } from "preact/hooks";
import { useApp } from "../context";
import { fromText, isOwnWork, type TextFile } from "../files";
import { GameField, useGame } from "../game/GameField";
import { Viewer } from "../game/Viewer";
import { recall, remember } from "../storage";
import { FileField } from "../ui/FileField";
import { UndoNotice, useUndo } from "../ui/Undo";
import { recallFile, useFile } from "../ui/useFile";
import { Report } from "./Report";
import { TellingGames } from "./TellingGames";
import { recallSeries, useTelling } from "./useTelling";
import { useVerdict } from "./useVerdict";

const MOST_OUTPUT_MIB = 64;
const [INPUT, OUTPUT, DOUBT] = ["check-input", "check-output", "check-doubt"];

export function Check({ active }: { active: boolean }) {
  const { engine, rules, words } = useApp();
  const [firstSeries] = useState(() => recallSeries(engine, Math.max(...rules.subtasks)));
  const undo = useUndo();
  const [input, game] = useGame(INPUT, undo, () => recallFile(INPUT) ?? firstSeries.games[0]);
  const output = useFile({
    name: "output",
    key: OUTPUT,
    mostMib: MOST_OUTPUT_MIB,
    undo,
    initial: () => (recall(DOUBT, "tab") ? undefined : recallFile(INPUT) && recallFile(OUTPUT)),
  });
  const { timeline } = game;
  const verdict = useVerdict(input, game, output);

  // After a reload, an output of another input would pass for this one's.
  useLayoutEffect(() => void remember(DOUBT, verdict.doubt ?? "", "tab"), [verdict.doubt]);

  const showGame = (next: TextFile, restoreSeries: () => void) => {
    // A right output for a telling game has done its job: the tick is what she keeps.
    if (isOwnWork(input.file) || (isOwnWork(output.file) && !verdict.isRight)) {
      undo.offer("check", () => {
        restoreSeries();
        input.put(input.file);
        output.put(output.file);
      });
    } else if (isOwnWork(output.file)) undo.withdraw();
    input.put(next);
    output.put(fromText("output", ""));
  };
  const telling = useTelling(firstSeries, input.settled, verdict.isRight, showGame);

  return (
    <div class="columns check">
      <div class="panel source">
        <div class="stack">
          <TellingGames telling={telling} />
          <GameField slot={input} game={game} />
          <FileField
            label={words.output}
            hint={words.outputHint}
            slot={output}
            error={verdict.error}
            takesAnyPaste
          />
        </div>
      </div>
      <Report verdict={verdict} telling={telling} input={input} output={output} />
      {timeline && (
        <Viewer
          timeline={timeline}
          file={input.settled.name}
          logTitle={words.rightLog}
          occasion={verdict.finding ?? timeline}
          wrongLine={verdict.finding?.wrongLine ?? undefined}
          active={active}
        />
      )}
      <UndoNotice undo={undo} active={active} />
    </div>
  );
}
