import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useApp } from "../context";
import { decode } from "../files";
import { recall, remember } from "../storage";
import type { Undo } from "../ui/Undo";
import type { Words } from "../words/en";
import example from "../../examples/faulty.cpp";
import { type EditorEvents, SourceEditor } from "./SourceEditor";

const MOST_MIB = 1;
const UNNAMED = "my.cpp";
const EXAMPLE = "example.cpp";
/** A name that Clang reads as a source, and not as an option or a path. */
const SOURCE_NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_ .()（）+-]*\.(c|cc|cpp|cxx)$/iu;
const OTHER_LANGUAGE = /\.(py|java|pas|go|rs|js)$/i;
const TEST_DATA = /\.(in|out|ans)$/i;

const validName = (name = "") => (SOURCE_NAME.test(name) ? name : UNNAMED);

export type Source = ReturnType<typeof useSource>;

/** Her source: in an editor, and kept for the next visit. */
export function useSource(undo: Undo, on: { submit: () => void; newProgram: () => void }) {
  const { words } = useApp();
  const [text, setText] = useState(() => recall("source") ?? "");
  const [file, setFile] = useState(() => validName(recall("source-name")));
  const [isKept, setKept] = useState(true);
  const [refusal, setRefusal] = useState<{ why: (words: Words) => string }>();
  const events = useRef<EditorEvents>();
  const [editor] = useState(() => new SourceEditor(text, () => events.current));
  useLayoutEffect(() => editor.label(words.test.source, words.test.sourceHint), [editor, words]);

  const refuse = (why: (words: Words) => string) => setRefusal({ why });
  const fits = (name: string, size: number) => {
    if (size > MOST_MIB << 20) refuse((words) => words.tooLarge(name, MOST_MIB));
    return size <= MOST_MIB << 20;
  };
  const put = (name: string, next: string) => {
    editor.replace(next);
    setFile(name);
    remember("source-name", name);
  };
  /** Offers to undo. */
  const rewrite = (next: string, name = file) => {
    const before = editor.text;
    put(name, next);
    if (before.trim() && before !== editor.text && before !== example)
      undo.offer("source", () => put(file, before));
  };
  const replace = (next: string, name = UNNAMED) => {
    if (!fits(name, next.length)) return;
    on.newProgram();
    rewrite(next, name);
  };
  const open = (source: File) => {
    if (OTHER_LANGUAGE.test(source.name)) {
      refuse((words) => words.test.notCpp(source.name));
      return;
    }
    if (TEST_DATA.test(source.name)) {
      refuse((words) => words.test.notSource(source.name));
      return;
    }
    if (!fits(source.name, source.size)) return;
    source.arrayBuffer().then(
      (buffer) => {
        const next = decode(new Uint8Array(buffer));
        if (next.includes("\0")) refuse((words) => words.test.notText(source.name));
        else replace(next, validName(source.name));
      },
      () => refuse((words) => words.unreadable(source.name)),
    );
  };

  events.current = {
    onSubmit: on.submit,
    onProgram: replace,
    admits: (length) => fits(file, length),
    onChange: (next) => {
      undo.withdraw();
      setRefusal(undefined);
      setText(next);
      setKept(remember("source", next));
    },
  };
  return {
    editor,
    text,
    file,
    isKept,
    refusal: refusal?.why(words),
    refuse,
    rewrite,
    replace,
    open,
    /** Returns its name, which `file` holds only after the next render. */
    showExample: () => {
      replace(example, EXAMPLE);
      return EXAMPLE;
    },
  };
}
