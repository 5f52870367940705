import { useId, useMemo, useState } from "preact/hooks";
import { useApp } from "../context";
import type { Message } from "../engine/types";
import { fromBytes, stock, type TextFile } from "../files";
import { randomSeed, ungrouped } from "../numbers";
import { IconButton } from "../ui/buttons";
import { Select } from "../ui/fields";

export function Generator({ onGame }: { onGame: (file: TextFile) => void }) {
  const { engine, words, say } = useApp();
  const id = useId();
  const profiles = useMemo(() => engine.profiles(), [engine]);
  const [profile, setProfile] = useState(profiles[0] ?? "");
  const [seed, setSeed] = useState("1");
  const [error, setError] = useState<Message>();

  const generate = (seed: string) => {
    const { bytes, error } = engine.generate(profile, seed);
    setSeed(seed);
    setError(error);
    if (bytes) onGame(stock(fromBytes(`${profile}-${seed}.in`, bytes)));
  };

  return (
    <form
      class="generator"
      onSubmit={(event) => {
        event.preventDefault();
        generate(ungrouped(seed));
      }}
    >
      <Select label={words.profile} value={profile} options={profiles} onPick={setProfile} />
      <div class="field">
        <label for={id}>{words.seed}</label>
        <input
          id={id}
          inputMode="numeric"
          autocomplete="off"
          aria-invalid={error !== undefined}
          value={seed}
          onInput={(event) => setSeed(event.currentTarget.value)}
        />
      </div>
      <p class="aside">{words.profiles[profile]}</p>
      {error && (
        <p class="notice bad" role="alert">
          {say(error)}
        </p>
      )}
      <div class="buttons">
        <button>{words.generate}</button>
        <IconButton
          icon="dice"
          label={words.anotherSeed}
          onClick={() => generate(String(randomSeed()))}
        />
      </div>
    </form>
  );
}
