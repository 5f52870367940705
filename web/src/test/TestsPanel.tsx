import { useApp } from "../context";
import { ToolButton } from "../ui/buttons";
import { OpenButton } from "../ui/OpenButton";
import type { Reading } from "./givenTests";

interface Props {
  reading: Reading;
  onFiles: (files: File[]) => void;
  onClear: () => void;
}

export function TestsPanel({ reading: { tests = [], remark }, onFiles, onClear }: Props) {
  const { words } = useApp();

  const subject = words.test.parts.tests;
  return (
    <>
      <div class="heading">
        <h2>{words.test.countOfTests(tests.length)}</h2>
        <OpenButton subject={subject} multiple onFiles={(...files) => onFiles(files)} />
        <ToolButton icon="cross" action={words.clear} subject={subject} onClick={onClear} />
      </div>
      <div class="editor given-tests" role="group" aria-label={subject} tabIndex={0}>
        {tests.length > 0 ? tests.map(({ name }) => name).join(", ") : words.test.testsHint}
      </div>
      {remark && (
        <p class={tests.length > 0 ? "notice warning" : "notice bad"} role="alert">
          {remark(words)}
        </p>
      )}
    </>
  );
}
