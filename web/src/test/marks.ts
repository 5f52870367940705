// Marks lines of the source that was tested, and follows them through her later edits.
import { ChangeSet, type EditorState, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutter } from "@codemirror/view";

export interface Mark {
  line: number;
  /** The number of a fault, or a sign. */
  label: string;
}

/** The text as it is now goes to be tested. */
export const markAsTested = StateEffect.define();
export const setMarks = StateEffect.define<Mark[]>();

const tested = StateField.define({
  create: ({ doc }) => ({ doc, since: ChangeSet.empty(doc.length).desc, marks: [] as Mark[] }),
  update(before, { changes, effects, newDoc }) {
    let now = changes.empty ? before : { ...before, since: before.since.composeDesc(changes.desc) };
    for (const effect of effects) {
      if (effect.is(setMarks)) now = { ...now, marks: effect.value };
      if (effect.is(markAsTested))
        now = { doc: newDoc, since: ChangeSet.empty(newDoc.length).desc, marks: [] };
    }
    return now;
  },
});

/** Where that line starts now. Nothing once she has taken it away with what is around it. */
export function startOf(line: number, state: EditorState): number | undefined {
  const { doc, since } = state.field(tested);
  if (line > doc.lines) return undefined;
  const { from, to } = doc.line(line);
  if (since.touchesRange(from, to) === "cover") return undefined;
  return state.doc.lineAt(since.mapPos(from, 1)).from;
}

function labelsByPlace(state: EditorState) {
  const labels = new Map<number, Set<string>>();
  for (const { line, label } of state.field(tested).marks) {
    const place = startOf(line, state);
    if (place !== undefined) labels.set(place, (labels.get(place) ?? new Set<string>()).add(label));
  }
  return [...labels];
}

class Label extends GutterMarker {
  constructor(readonly text: string) {
    super();
  }
  override eq(other: Label) {
    return other.text === this.text;
  }
  override toDOM() {
    return Object.assign(document.createElement("b"), { textContent: this.text });
  }
}

const MARKED = Decoration.line({ class: "marked" });

export const marks = [
  tested,
  EditorView.decorations.compute([tested], (state) =>
    Decoration.set(
      labelsByPlace(state).map(([place]) => MARKED.range(place)),
      true,
    ),
  ),
  gutter({
    class: "marks",
    markers: ({ state }) =>
      RangeSet.of(
        labelsByPlace(state).map(([place, labels]) =>
          new Label([...labels].join(",")).range(place),
        ),
        true,
      ),
  }),
];
