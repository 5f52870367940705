import { useMemo, useState } from "preact/hooks";
import type { LoadedGame } from "../engine/types";
import { sameBytes, type TextFile } from "../files";
import type { FileSlot } from "../ui/useFile";
import { useSearch } from "./useSearch";

/** Why an output that she can see is not judged. */
export type Doubt = "refused" | "otherInput" | "oldOutput";

/** Judges an output only against the input that it was given for, and only while both stand. */
export function useVerdict(input: FileSlot, game: LoadedGame, output: FileSlot) {
  const [givenFor] = useState(() => new WeakMap<TextFile, TextFile>());
  const itsInput = givenFor.get(output.file) ?? input.file;
  givenFor.set(output.file, itsInput);
  const belongs = useMemo(() => sameBytes(itsInput, input.file), [itsInput, input.file]);

  // The clipboard may still hold what she pasted for the game before.
  const [firstGivenFor] = useState(() => new Map<string, TextFile>());
  const { text, typed, cut } = output.file;
  const firstInput = firstGivenFor.get(text) ?? itsInput;
  if (!typed && !cut && text.trim().split("\n").length > 2) firstGivenFor.set(text, firstInput);

  let doubt: Doubt | undefined;
  if (output.blank) doubt = undefined;
  else if (input.refusal ?? output.refusal) doubt = "refused";
  else if (!belongs) doubt = "otherInput";

  const isReady = !doubt && !game.error && !output.blank && input.file === input.settled;
  const timeline = isReady ? game.timeline : undefined;
  const judged = useMemo(
    () => timeline?.check(output.settled.bytes, false),
    [timeline, output.settled],
  );
  const isStale =
    firstInput.stock &&
    itsInput.stock &&
    !sameBytes(firstInput, itsInput) &&
    judged?.finding?.wrongLine !== null;
  if (!doubt && judged && isStale) doubt = "oldOutput";
  const checked = doubt ? undefined : judged;
  const search = useSearch(
    input.settled.bytes,
    output.settled.bytes,
    checked?.finding?.whole === false,
  );

  return {
    ...checked,
    doubt,
    /** Undefined when no output has been offered for this input. A refused one is not right. */
    isRight: output.refusal ? false : checked && checked.finding?.wrongLine === null,
    search,
    /** Ends the doubt: the output in the field is taken as given for the input in the field. */
    checkAnyway: () => {
      firstGivenFor.delete(text);
      input.put(input.file);
      output.put({ ...output.file, typed: false });
    },
  };
}

export type Verdict = ReturnType<typeof useVerdict>;
