import { useCallback } from "preact/hooks";
import { useApp } from "../context";
import { download } from "../files";
import { CopyButton, ToolButton } from "../ui/buttons";
import { Icon } from "../ui/Icon";
import { OpenButton } from "../ui/OpenButton";
import type { Source } from "./useSource";

export function SourcePanel({ source, onTest }: { source: Source; onTest: () => void }) {
  const { words } = useApp();
  const { editor, file, text, refusal } = source;
  const subject = words.test.source;
  const hold = useCallback((frame: HTMLElement | null) => frame?.append(editor.element), [editor]);
  const clear = () => {
    source.replace("");
    editor.focus();
  };
  return (
    <section class="panel editing" aria-label={subject}>
      <div class="heading">
        <h2>{file}</h2>
        <OpenButton subject={subject} onFile={source.open} />
        <ToolButton
          icon="bulb"
          action={words.example}
          subject={subject}
          onClick={source.showExample}
        />
        <CopyButton subject={subject} text={() => text} />
        <ToolButton
          icon="download"
          action={words.download}
          subject={subject}
          onClick={() => download(file, [new TextEncoder().encode(text)])}
        />
        <ToolButton icon="cross" action={words.clear} subject={subject} onClick={clear} />
      </div>
      <div class="editor" ref={hold} />
      {refusal && (
        <p class="notice bad" role="alert">
          {refusal}
        </p>
      )}
      {!source.isKept && <p class="notice warning">{words.test.notKept}</p>}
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
