import { useEffect, useRef, useState } from "preact/hooks";
import { useApp } from "../context";
import { GameField, useGame } from "../game/GameField";
import { type Place, Viewer } from "../game/Viewer";
import { linkedGame } from "../link";
import { Select } from "../ui/fields";
import { useWindowEvent } from "../ui/hooks";
import { isTyping } from "../ui/keys";
import { UndoNotice, useUndo } from "../ui/Undo";
import { recallFile } from "../ui/useFile";
import { example, EXAMPLE_NAMES, type ExampleName } from "./examples";
import { Generator } from "./Generator";
import { useAddress } from "./useAddress";

/** Where styles/layout.css puts the input beside the table. */
const WIDE = "(min-width: 1100px)";

const KEY = "watch-input";

export function Watch({ active }: { active: boolean }) {
  const { words } = useApp();
  const undo = useUndo();
  const [slot, game] = useGame(KEY, undo, () => linkedGame() ?? recallFile(KEY) ?? example("tour"));
  const { settled } = slot;
  const [unfolded, setUnfolded] = useState(() => matchMedia(WIDE).matches);
  const needsAttention = !game.timeline || !!(game.error ?? game.warning ?? slot.refusal);

  // An edit keeps the place in the game, so that its effect can be seen. Another file starts over.
  const origin = useRef(settled);
  if (!settled.typed) origin.current = settled;
  // It is held here, since a half-typed card leaves no game, and no viewer.
  const place = useState<Place>();

  useEffect(() => {
    if (needsAttention) setUnfolded(true);
  }, [needsAttention, settled]);
  useAddress(slot);
  useWindowEvent("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (active && text && !isTyping(event)) slot.setText(text);
  });

  const onDrop = (event: DragEvent) => {
    const file = event.dataTransfer?.files[0];
    if (file && !event.defaultPrevented) slot.open(file);
  };
  const shownExample = EXAMPLE_NAMES.find((name) => example(name).text === slot.file.text);

  return (
    <div class="columns" onDrop={onDrop}>
      <details
        class="panel source"
        open={unfolded}
        onToggle={(event) => setUnfolded(event.currentTarget.open)}
      >
        <summary>
          {words.game} {!unfolded && <span class="aside">{slot.fileName}</span>}
        </summary>
        <div class="stack">
          <GameField slot={slot} game={game} />
          <Select<ExampleName | "">
            label={words.example}
            value={shownExample ?? ""}
            options={shownExample ? EXAMPLE_NAMES : ["", ...EXAMPLE_NAMES]}
            nameOf={(name) => (name ? words.examples[name] : words.pickExample)}
            onPick={(name) => {
              if (name) slot.set(example(name));
            }}
          />
          <Generator onGame={slot.set} />
        </div>
      </details>
      {game.timeline ? (
        <Viewer
          timeline={game.timeline}
          file={settled.name}
          logTitle={words.log}
          occasion={origin.current}
          place={place}
          active={active}
        />
      ) : (
        <p class="placeholder">{game.error ? words.badGame : words.noGame}</p>
      )}
      <UndoNotice undo={undo} active={active} />
    </div>
  );
}
