import { useApp } from "../context";

interface Props {
  doing: string;
  /** From 0 to 1, if that is known. */
  part?: number;
  onCancel: () => void;
}

export function Working({ doing, part, onCancel }: Props) {
  const { words } = useApp();
  return (
    <div class="working">
      <label>
        <span>{doing}</span>
        {part === undefined ? <progress key="unknown" /> : <progress key="known" value={part} />}
      </label>
      <button onClick={onCancel}>{words.test.cancel}</button>
    </div>
  );
}
