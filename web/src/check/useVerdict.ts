import { useMemo, useState } from "preact/hooks";
import type { LoadedGame } from "../engine/types";
import { sameBytes, type TextFile } from "../files";
import type { FileSlot } from "../ui/useFile";
import { useSearch } from "./useSearch";

/** Why an output that she can see is not judged. */
export type Doubt = "refused" | "otherInput";

/** Judges an output only against the input that it was given for, and only while both stand. */
export function useVerdict(input: FileSlot, game: LoadedGame, output: FileSlot) {
  const [givenFor] = useState(() => new WeakMap<TextFile, TextFile>());
  const itsInput = givenFor.get(output.file) ?? input.file;
  givenFor.set(output.file, itsInput);
  const belongs = useMemo(() => sameBytes(itsInput, input.file), [itsInput, input.file]);

  let doubt: Doubt | undefined;
  if (output.blank) doubt = undefined;
  else if (input.refusal ?? output.refusal) doubt = "refused";
  else if (!belongs) doubt = "otherInput";

  const isReady = !doubt && !game.error && !output.blank && input.file === input.settled;
  const timeline = isReady ? game.timeline : undefined;
  const checked = useMemo(
    () => timeline?.check(output.settled.bytes, false),
    [timeline, output.settled],
  );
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
      input.put(input.file);
      output.put({ ...output.file, typed: false });
    },
  };
}

export type Verdict = ReturnType<typeof useVerdict>;
