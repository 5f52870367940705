import { useCallback } from "preact/hooks";
import { useApp } from "../context";
import { download } from "../files";
import { CopyButton, ToolButton } from "../ui/buttons";
import { Select } from "../ui/fields";
import { OpenButton } from "../ui/OpenButton";
import { warmUpCompiler } from "./compilerFile";
import { earlierSources } from "./keptSource";
import { KEYS_NOTE } from "./SourceEditor";
import type { Source } from "./useSource";

export function SourcePanel({ source, onExample }: { source: Source; onExample: () => void }) {
  const { words } = useApp();
  const { editor, file, text, refusal, role } = source;
  const subject = words.test.roles[role];
  const hold = useCallback(
    (frame: HTMLElement | null) => frame?.replaceChildren(editor.element),
    [editor],
  );
  const clear = () => {
    source.replace({ text: "" });
    editor.focus();
  };
  const earlier = earlierSources(role).filter((other) => other.text !== text);
  const nameOf = (number: number) => {
    const other = earlier[number - 1];
    return other ? words.test.earlierSource(other.name, other.text.split("\n").length) : "–";
  };
  return (
    <>
      <div class="heading">
        <h2>{file}</h2>
        <OpenButton subject={subject} onFiles={source.open} />
        <ToolButton icon="bulb" action={words.example} subject={subject} onClick={onExample} />
        <CopyButton subject={subject} text={() => text} />
        <ToolButton
          icon="download"
          action={words.download}
          subject={subject}
          onClick={() => download(file, [source.asSaved()])}
        />
        <ToolButton icon="cross" action={words.clear} subject={subject} onClick={clear} />
      </div>
      <div class="editor" ref={hold} onFocusIn={warmUpCompiler} />
      <div class="footing">
        <p id={KEYS_NOTE} class="aside">
          {words.test.editorKeys}
        </p>
        {earlier.length > 0 && (
          <Select
            label={words.test.earlier}
            value={0}
            options={[0, ...earlier.map((_, index) => index + 1)]}
            nameOf={nameOf}
            onPick={(number) => {
              const other = earlier[number - 1];
              if (other) source.replace(other);
            }}
          />
        )}
      </div>
      {refusal && (
        <p class="notice bad" role="alert">
          {refusal}
        </p>
      )}
      {!source.isKept && <p class="notice warning">{words.test.notKept}</p>}
    </>
  );
}
