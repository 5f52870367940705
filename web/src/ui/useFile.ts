import { useState } from "preact/hooks";
import type { Message } from "../engine/types";
import { fromBytes, fromText, isOwnWork, sameBytes, type TextFile } from "../files";
import { en, type Words } from "../words/en";
import { zh } from "../words/zh";
import { useTimeout } from "./hooks";
import type { Loss, Undo } from "./Undo";

const TYPING_PAUSE = 300;

export interface FileSlot {
  file: TextFile;
  /** The same, but it lags while someone is typing. */
  settled: TextFile;
  /** Nothing has been given yet. An empty file is something. */
  blank: boolean;
  /** None for a text that was typed or pasted. */
  fileName: string | undefined;
  /** Why the last file was not taken. */
  refusal: Message | undefined;
  /** Offers to undo, if this replaces her own work. So do `setText` and `open`. */
  set: (file: TextFile) => void;
  setText: (text: string, typed?: boolean) => void;
  open: (file: File) => void;
  /** Leaves the undo to the caller. */
  put: (file: TextFile) => void;
  /** Whether a pasted text stands for all of the file, rather than a piece to insert. */
  isWhole: (text: string) => boolean;
}

interface Options {
  /** Stands for the text in messages. */
  name: Loss;
  mostMib: number;
  undo: Undo;
  initial?: () => TextFile | undefined;
  /** The file that a pasted text refers to, if it does. */
  follow?: (text: string) => TextFile | undefined;
}

/** Holds one text that can be typed, pasted or opened. */
export function useFile({ name, mostMib, undo, initial, follow }: Options): FileSlot {
  const [file, setFile] = useState(() => initial?.() ?? fromText(name, ""));
  const [settled, setSettled] = useState(file);
  const [refusal, setRefusal] = useState<Message>();
  useTimeout(() => setSettled(file), file === settled ? null : TYPING_PAUSE, file);

  const refuse = (why: (words: Words) => string) => setRefusal({ en: why(en), zh: why(zh) });
  const fits = (name: string, bytes: number) => {
    if (bytes > mostMib << 20) refuse((words) => words.tooLarge(name, mostMib));
    return bytes <= mostMib << 20;
  };
  const put = (next: TextFile) => {
    setRefusal(undefined);
    setFile(next);
    if (!next.typed) setSettled(next);
  };
  const set = (next: TextFile) => {
    if (!fits(next.name, next.bytes.length)) return;
    if (next.typed) undo.withdraw();
    else if (isOwnWork(file) && !sameBytes(file, next)) {
      undo.offer(next.bytes.length > 0 ? name : "cleared", () => put(file));
    } else if (!isOwnWork(file) && isOwnWork(next)) undo.withdraw();
    put(next);
  };
  const open = (source: File) => {
    if (!fits(source.name, source.size)) return;
    source.arrayBuffer().then(
      (buffer) => set(fromBytes(source.name, new Uint8Array(buffer))),
      () => refuse((words) => words.unreadable(source.name)),
    );
  };
  const setText = (text: string, typed?: boolean) =>
    set((typed ? undefined : follow?.(text)) ?? { ...fromText(name, text), typed });
  const isWhole = (text: string) => text.trim().includes("\n") || follow?.(text) !== undefined;
  const blank = settled.name === name && settled.bytes.length === 0;
  const fileName = file.name === name ? undefined : file.name;
  return { file, settled, blank, fileName, refusal, set, setText, open, put, isWhole };
}
