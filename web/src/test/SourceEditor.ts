import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";

import {
  bracketMatching,
  StreamLanguage,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { cpp } from "@codemirror/legacy-modes/mode/clike";
import { Compartment, EditorState } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { type Mark, markAsTested, marks, setMarks, startOf } from "./marks";

export interface EditorEvents {
  /** It is not called for `replace`. */
  onEdit: (text: string) => void;
  onSubmit: () => void;
  /** Returns whether the page took the step back, which also restores the file's name and bytes. */
  onUndo: () => boolean;
  /** A paste took the place of all the text, or a whole program was pasted into another. */
  onProgram: (text: string) => void;
  /** Returns whether a text of this many characters is taken. */
  admits: (length: number) => boolean;
}

const REPLACE = "replace";
export const KEYS_NOTE = "editor-keys";
const INCLUDE = /#\s*include/;
const MAIN = /\bmain\s*\(/;

/** CodeMirror, with no more of it than the page needs. */
export class SourceEditor {
  private readonly view: EditorView;
  private readonly labels = new Compartment();

  constructor(text: string, events: () => EditorEvents | undefined) {
    const submit = () => {
      events()?.onSubmit();
      return true;
    };
    const paste = (event: ClipboardEvent, { state }: EditorView) => {
      const pasted = event.clipboardData?.getData("text") ?? "";
      const isWhole = INCLUDE.test(pasted) && MAIN.test(pasted);
      const left = state.update(state.replaceSelection("")).newDoc.toString();
      if (!pasted || (left.trim() && !(isWhole && MAIN.test(left)))) return false;
      events()?.onProgram(pasted);
      return true;
    };
    this.view = new EditorView({
      doc: text,
      extensions: [
        [marks, lineNumbers(), highlightActiveLine(), highlightSpecialChars(), history()],
        [StreamLanguage.define(cpp), syntaxHighlighting(classHighlighter), bracketMatching()],
        [indentOnInput(), indentUnit.of("    "), this.labels.of([])],
        keymap.of([
          { key: "Mod-Enter", run: submit },
          { key: "Mod-z", run: () => !!events()?.onUndo() },
          indentWithTab,
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        EditorState.changeFilter.of(
          ({ docChanged, newDoc }) => !docChanged || !!events()?.admits(newDoc.length),
        ),
        EditorView.updateListener.of(({ docChanged, transactions }) => {
          if (docChanged && !transactions.some((step) => step.isUserEvent(REPLACE)))
            events()?.onEdit(this.text);
        }),
        // A dropped file takes the place of the source, and does not go into the middle of it.
        EditorView.domEventHandlers({ paste, drop: (event) => !!event.dataTransfer?.files.length }),
      ],
    });
  }

  get element() {
    return this.view.dom;
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /** As one step of the undo history. */
  replace(text: string) {
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: text },
      selection: { anchor: 0 },
      effects: setMarks.of([]),
      annotations: isolateHistory.of("full"),
      userEvent: REPLACE,
    });
  }

  label(name: string, hint: string) {
    const labels = [
      EditorView.contentAttributes.of({
        "aria-label": name,
        "aria-describedby": KEYS_NOTE,
        tabindex: "0",
      }),
      placeholder(hint),
    ];
    this.view.dispatch({ effects: this.labels.reconfigure(labels) });
  }

  /** From now on, the numbers of lines mean those of the text as it is. */
  markAsTested() {
    this.view.dispatch({ effects: markAsTested.of(null) });
  }

  /** Scrolls to the first, within the editor alone. */
  mark(lines: Mark[]) {
    const { view } = this;
    view.dispatch({ effects: setMarks.of(lines) });
    const first = lines[0] && startOf(lines[0].line, view.state);
    if (first === undefined || view.hasFocus) return;
    view.scrollDOM.scrollTop = view.lineBlockAt(first).top - view.scrollDOM.clientHeight / 3;
  }

  goTo(line: number) {
    const anchor = startOf(line, this.view.state);
    if (anchor === undefined) return;
    this.view.focus();
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
  }

  focus() {
    this.view.focus();
  }
}
