import { useRef } from "preact/hooks";
import { useApp } from "../context";
import { ToolButton } from "./buttons";

interface Props {
  subject: string;
  multiple?: boolean;
  onFiles: (first: File, ...more: File[]) => void;
}

export function OpenButton({ subject, multiple, onFiles }: Props) {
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
        multiple={multiple}
        hidden
        onChange={({ currentTarget }) => {
          const [first, ...more] = Array.from(currentTarget.files ?? []);
          if (first) onFiles(first, ...more);
          currentTarget.value = ""; // so that the same file can be opened again
        }}
      />
    </>
  );
}
