import type { ComponentChildren, TargetedEvent } from "preact";
import { useId, useState } from "preact/hooks";
import { useApp } from "../context";
import type { Message } from "../engine/types";
import { MOST_EDITABLE } from "../files";
import { ToolButton } from "./buttons";
import { OpenButton } from "./OpenButton";
import type { FileSlot } from "./useFile";

interface Props {
  label: string;
  hint: string;
  slot: FileSlot;
  error?: Message;
  warning?: Message;
  /** Any paste then replaces the text, as an output may be only one line. */
  takesAnyPaste?: boolean;
  /** More buttons, under the text. */
  children?: ComponentChildren;
}

export function FileField({ label, hint, slot, error, warning, takesAnyPaste, children }: Props) {
  const { words, say } = useApp();
  const id = useId();
  const [hovered, setHovered] = useState(false);
  const { file } = slot;
  const problem = slot.refusal ?? error;

  const insert = (event: TargetedEvent<HTMLTextAreaElement>, text: string) => {
    const { value, selectionStart: start, selectionEnd: end } = event.currentTarget;
    const partIsSelected = start < end && end - start < value.length;
    const isWhole = slot.isWhole(text) || (takesAnyPaste && event.type === "paste");
    if (file.cut || (isWhole && !partIsSelected)) {
      event.preventDefault();
      if (text) slot.setText(text);
    } else if (text.length > MOST_EDITABLE) {
      // A long text must not reach the field even once: laying it out takes seconds.
      event.preventDefault();
      slot.setText(value.slice(0, start) + text + value.slice(end));
    }
  };
  const onDrop = (event: DragEvent) => {
    setHovered(false);
    const dropped = event.dataTransfer?.files[0];
    if (!dropped) return;
    event.preventDefault();
    slot.open(dropped);
  };

  return (
    <div
      class="file-field"
      data-hovered={hovered}
      onDragOver={() => setHovered(true)}
      onDragLeave={() => setHovered(false)}
      onDrop={onDrop}
    >
      <div class="heading">
        <label for={id}>{label}</label>
        <OpenButton subject={label} onFiles={slot.open} />
        <ToolButton
          icon="cross"
          action={words.clear}
          subject={label}
          onClick={() => {
            slot.setText("");
            document.getElementById(id)?.focus();
          }}
        />
      </div>
      <textarea
        id={id}
        value={file.text}
        placeholder={hint}
        readOnly={file.cut}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        aria-invalid={error !== undefined}
        aria-describedby={`${id}-notes`}
        onInput={(event) => {
          if (!file.cut)
            slot.setText(event.currentTarget.value, event.inputType !== "insertFromPaste");
        }}
        onPaste={(event) => insert(event, event.clipboardData?.getData("text") ?? "")}
        onBeforeInput={(event) => {
          if (!file.cut) insert(event, event.data ?? "");
        }}
      />
      <div id={`${id}-notes`}>
        {slot.fileName && <p class="aside file-name">{slot.fileName}</p>}
        {file.cut && <p class="aside">{words.onlyStart(file.bytes.length)}</p>}
        {problem && (
          <p class="notice bad" role="alert">
            {say(problem)}
          </p>
        )}
        {warning && (
          <p class="notice warning" role="status">
            {say(warning)}
          </p>
        )}
      </div>
      {children && <div class="buttons">{children}</div>}
    </div>
  );
}
