import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { asBytes, asCharacters } from "../bytes";
import { useApp } from "../context";
import { decode } from "../files";
import type { Undo } from "../ui/Undo";
import type { Words } from "../words/en";
import { warmUpCompiler } from "./compilerFile";
import { isExample } from "./examples";
import {
  keepAsEarlier,
  keepIn,
  keepSource,
  type KeptSource,
  recallSource,
  type Role,
} from "./keptSource";
import { savedAs } from "./savedAs";
import { type EditorEvents, SourceEditor } from "./SourceEditor";

const MOST_MIB = 1;
const UNNAMED = { source: "my.cpp", trusted: "brute.cpp", generator: "gen.cpp" };
/** A name that Clang reads as a source, and not as an option or a path. */
const SOURCE_NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_ .()（）+-]*\.(c|cc|cpp|cxx)$/iu;
const OTHER_LANGUAGE = /\.(py|java|pas|go|rs|js)$/i;
const TEST_DATA = /\.(in|out|ans)$/i;

export type Source = ReturnType<typeof useSource>;
/** One that lacks a name or bytes came from no file. */
export type NewSource = Partial<KeptSource> & { text: string };

/** One of her sources: in an editor, and kept for the next visit. */
export function useSource(
  role: Role,
  undo: Undo,
  on: { submit: () => void; newProgram: () => void },
) {
  const { words } = useApp();
  const completed = ({ name = "", text, bytes = "" }: NewSource): KeptSource => ({
    name: SOURCE_NAME.test(name) ? name : UNNAMED[role],
    text,
    bytes,
  });
  const [shown, setShown] = useState(() => completed(recallSource(role) ?? { text: "" }));
  // A handler may replace the source and test it before the next render.
  const latest = useRef(shown);
  const [isKept, setKept] = useState(true);
  const [refusal, setRefusal] = useState<{ why: (words: Words) => string }>();
  const events = useRef<EditorEvents>();
  const [editor] = useState(() => new SourceEditor(shown.text, () => events.current));
  useLayoutEffect(
    () => editor.label(words.test.roles[role], words.test.roleHints[role]),
    [editor, words, role],
  );
  useLayoutEffect(() => void keepIn("tab", role, latest.current), [role]);

  const refuse = (why: (words: Words) => string) => setRefusal({ why });
  const fits = (name: string, size: number) => {
    if (size > MOST_MIB << 20) refuse((words) => words.tooLarge(name, MOST_MIB));
    return size <= MOST_MIB << 20;
  };
  const hold = (next: KeptSource) => {
    setKept(keepSource(role, next, latest.current));
    setShown((latest.current = next));
    setRefusal(undefined);
    if (next.text) warmUpCompiler();
  };
  const put = (next: KeptSource) => {
    editor.replace(next.text);
    hold({ ...next, text: editor.text });
  };
  /** Offers to undo. */
  const rewrite = (next: KeptSource, afterUndo?: () => void) => {
    const before = latest.current;
    put(next);
    if (!before.text.trim() || before.text === editor.text || isExample(before.text)) return;
    keepAsEarlier(role, before);
    undo.offer("source", () => {
      if (!isExample(editor.text)) keepAsEarlier(role, latest.current);
      put(before);
      afterUndo?.();
    });
  };
  const replace = (source: NewSource) => {
    const next = completed(source);
    if (!fits(next.name, next.text.length)) return;
    on.newProgram();
    rewrite(next, on.newProgram);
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
        const bytes = new Uint8Array(buffer);
        const text = decode(bytes);
        if (text.includes("\0")) refuse((words) => words.test.notText(source.name));
        else replace({ name: source.name, text, bytes: asCharacters(bytes) });
      },
      () => refuse((words) => words.unreadable(source.name)),
    );
  };

  events.current = {
    onSubmit: on.submit,
    onUndo: () => {
      if (undo.offered) undo.goBack();
      return undo.offered !== undefined;
    },
    onProgram: (text) => replace({ text }),
    admits: (length) => fits(shown.name, length),
    onEdit: (text) => {
      undo.withdraw();
      hold({ ...latest.current, text });
    },
  };
  return {
    role,
    editor,
    text: shown.text,
    file: shown.name,
    isKept,
    refusal: refusal?.why(words),
    refuse,
    replace,
    open,
    /** It stays the same program, and the same file. */
    edit: (text: string) => rewrite({ ...latest.current, text }),
    now: () => ({ file: latest.current.name, source: latest.current.text }),
    asSaved: () => savedAs(shown.bytes ? asBytes(shown.bytes) : undefined, shown.text),
  };
}
