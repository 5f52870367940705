import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

interface Props<Id extends string> {
  label: string;
  ids: readonly Id[];
  names: Record<Id, string>;
  current: Id;
  onPick: (id: Id) => void;
}

export function Tabs<Id extends string>({ label, ids, names, current, onPick }: Props<Id>) {
  const onKeyDown = (event: KeyboardEvent) => {
    const at = ids.indexOf(current);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    const id = to === undefined ? undefined : ids.at(to % ids.length);
    if (!id) return;
    event.preventDefault();
    onPick(id);
    document.getElementById(`${id}-tab`)?.focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {ids.map((id) => (
        <button
          key={id}
          id={`${id}-tab`}
          role="tab"
          aria-selected={id === current}
          aria-controls={`${id}-panel`}
          tabIndex={id === current ? 0 : -1}
          onClick={() => onPick(id)}
        >
          {names[id]}
        </button>
      ))}
    </div>
  );
}

/** Makes its content when it is first shown, and keeps it from then on. */
export function TabPanel(props: { id: string; current: string; children: ComponentChildren }) {
  const { id, current, children } = props;
  const seen = useRef(false);
  seen.current ||= id === current;
  return (
    <div id={`${id}-panel`} role="tabpanel" aria-labelledby={`${id}-tab`} hidden={id !== current}>
      {seen.current && children}
    </div>
  );
}
