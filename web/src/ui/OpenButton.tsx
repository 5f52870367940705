import { useRef } from "preact/hooks";
import { useApp } from "../context";
import { ToolButton } from "./buttons";

export function OpenButton({ subject, onFile }: { subject: string; onFile: (file: File) => void }) {
  const { words } = useApp();
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <ToolButton
        icon="open"
        action={words.open}
        subject={subject}
        onClick={() => picker.current?.click()}
      />
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.[0]) onFile(currentTarget.files[0]);
          currentTarget.value = ""; // so that the same file can be opened again
        }}
      />
    </>
  );
}
