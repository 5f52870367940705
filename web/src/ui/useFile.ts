import { useLayoutEffect, useState } from "preact/hooks";
import { asBytes, asCharacters } from "../bytes";
import type { Message } from "../engine/types";
import { fromBytes, fromText, isOwnWork, sameBytes, type TextFile } from "../files";
import { recallValue, remember } from "../storage";
import { en, type Words } from "../words/en";
import { zh } from "../words/zh";
import { useTimeout } from "./hooks";
import type { Loss, Undo } from "./Undo";

const TYPING_PAUSE = 300;
/** A tab's storage holds about five million characters. */
const MOST_KEPT = 1 << 20;

type KeptFile = Pick<TextFile, "name" | "stock" | "opened"> & { bytes: string };

function keepFile(key: string, { name, bytes, stock, opened }: TextFile) {
  const kept: KeptFile | null =
    bytes.length > MOST_KEPT ? null : { name, stock, opened, bytes: asCharacters(bytes) };
  if (!remember(key, JSON.stringify(kept), "tab")) remember(key, "null", "tab");
}

export function recallFile(key: string): TextFile | undefined {
  const kept = recallValue(key, "tab") as KeptFile | null | undefined;
  return kept ? { ...kept, ...fromBytes(kept.name, asBytes(kept.bytes)) } : undefined;
}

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
  /** The text is kept under it, for `initial` to recall after a reload. */
  key: string;
  mostMib: number;
  undo: Undo;
  initial?: () => TextFile | undefined;
  /** The file that a pasted text refers to, if it does. */
  follow?: (text: string) => TextFile | undefined;
}

/** Holds one text that can be typed, pasted or opened. */
export function useFile({ name, key, mostMib, undo, initial, follow }: Options): FileSlot {
  const [file, setFile] = useState(() => initial?.() ?? fromText(name, ""));
  const [settled, setSettled] = useState(file);
  const [refusal, setRefusal] = useState<Message>();
  useTimeout(() => setSettled(file), file === settled ? null : TYPING_PAUSE, file);

  useLayoutEffect(() => keepFile(key, file), [key, file]);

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
    // While an earlier step waits, going back to it must not pass over this new text.
    else if ((isOwnWork(file) || (undo.offered && isOwnWork(next))) && !sameBytes(file, next))
      undo.offer(next.bytes.length > 0 ? name : "cleared", () => put(file));
    put(next);
  };
  const open = (source: File) => {
    if (!fits(source.name, source.size)) return;
    source.arrayBuffer().then(
      (buffer) => set({ ...fromBytes(source.name, new Uint8Array(buffer)), opened: true }),
      () => refuse((words) => words.unreadable(source.name)),
    );
  };
  const setText = (text: string, typed?: boolean) =>
    set((typed ? undefined : follow?.(text)) ?? { ...fromText(name, text), typed });
  const isWhole = (text: string) => text.trim().includes("\n") || follow?.(text) !== undefined;
  const blank = !settled.opened && settled.bytes.length === 0;
  const fileName = file.name === name && !file.opened ? undefined : file.name;
  return { file, settled, blank, fileName, refusal, set, setText, open, put, isWhole };
}
