import { useMemo } from "preact/hooks";
import { useApp } from "../context";
import { download } from "../files";
import { Viewer } from "../game/Viewer";
import type { Fault } from "../report/types";
import { CopyButton, ToolButton } from "../ui/buttons";
import { useDeleteLater } from "../ui/hooks";

/** A fault's small game on the table, at its first wrong line. */
export function FaultGame({
  fault,
  number,
  active,
}: {
  fault: Fault;
  number: number;
  active: boolean;
}) {
  const { engine, words } = useApp();
  const file = `fault-${number}.in`;
  const bytes = useMemo(() => new TextEncoder().encode(fault.input), [fault.input]);
  const { timeline } = useMemo(() => engine.loadGame(bytes, "input"), [engine, bytes]);
  useDeleteLater(timeline);
  return (
    <>
      <div class="heading">
        <h2>{words.test.gameOf(number)}</h2>
        <CopyButton action={words.test.copyInput} subject={file} text={() => fault.input} />
        <ToolButton
          icon="download"
          action={words.download}
          subject={words.input}
          onClick={() => download(file, [bytes])}
        />
      </div>
      {timeline && (
        <Viewer
          timeline={timeline}
          file={file}
          logTitle={words.rightLog}
          occasion={timeline}
          wrongLine={fault.wrongLine ?? undefined}
          active={active}
        />
      )}
    </>
  );
}
