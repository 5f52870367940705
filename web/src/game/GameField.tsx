import { useMemo } from "preact/hooks";
import { useApp } from "../context";
import type { LoadedGame } from "../engine/types";
import { decode, download, type TextFile, withExtension } from "../files";
import { CopyButton, ToolButton } from "../ui/buttons";
import { FileField } from "../ui/FileField";
import { useDeleteLater } from "../ui/hooks";
import type { Undo } from "../ui/Undo";
import { type FileSlot, useFile } from "../ui/useFile";
import { enterLink, gameOfLink, linkTo } from "../link";

const MOST_MIB = 16;

export function useGame(
  key: string,
  undo: Undo,
  initial: () => TextFile | undefined,
): [FileSlot, LoadedGame] {
  const { engine } = useApp();
  const slot = useFile({
    name: "input",
    key,
    mostMib: MOST_MIB,
    undo,
    initial,
    follow: gameOfLink,
  });
  const { settled, blank } = slot;
  const game = useMemo(
    () => (blank ? {} : engine.loadGame(settled.bytes, settled.name)),
    [engine, settled, blank],
  );
  useDeleteLater(game.timeline);
  return [slot, game];
}

export function GameField({ slot, game }: { slot: FileSlot; game: LoadedGame }) {
  const { words } = useApp();
  const { name, bytes } = slot.file;
  const link = useMemo(() => linkTo(bytes), [bytes]);
  return (
    <FileField
      label={words.input}
      hint={words.inputHint}
      slot={slot}
      error={game.error}
      warning={game.warning}
    >
      <CopyButton subject={words.input} text={() => decode(bytes)} />
      <ToolButton
        icon="download"
        action={words.download}
        subject={words.input}
        onClick={() => download(withExtension(name, "in"), [bytes])}
      />
      {link && (
        <CopyButton
          icon="link"
          action={words.copyLink}
          subject={words.input}
          text={() => link}
          onPress={() => enterLink(link)}
        />
      )}
    </FileField>
  );
}
