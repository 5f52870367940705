import { useState } from "preact/hooks";
import { useApp } from "../context";
import { copy } from "../files";
import { useTimeout } from "./hooks";
import { Icon, type IconName } from "./Icon";

interface ToolProps {
  icon: IconName;
  action: string;
  /** What it acts on, for those who cannot see where the button stands. */
  subject: string;
  onClick: () => void;
}

export function ToolButton({ icon, action, subject, onClick }: ToolProps) {
  const { words } = useApp();
  return (
    <button class="quiet small" aria-label={words.actionOn(action, subject)} onClick={onClick}>
      <Icon name={icon} />
      {action}
    </button>
  );
}

interface CopyProps extends Partial<Pick<ToolProps, "icon" | "action">> {
  subject: string;
  text: () => string;
  onPress?: () => void;
}

export function CopyButton({ icon = "copy", action, subject, text, onPress }: CopyProps) {
  const { words } = useApp();
  const [outcome, setOutcome] = useState<"copied" | "notCopied" | null>(null);
  useTimeout(() => setOutcome(null), outcome && 1500);
  const press = () => {
    onPress?.();
    void copy(text()).then((done) => setOutcome(done ? "copied" : "notCopied"));
  };
  return (
    <span class="copy">
      <ToolButton icon={icon} action={action ?? words.copy} subject={subject} onClick={press} />
      <span role="status">{outcome && words[outcome]}</span>
    </span>
  );
}

interface IconProps {
  icon: IconName;
  label: string;
  primary?: boolean;
  /** Looks disabled, but keeps the focus. */
  idle?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, primary, idle, onClick }: IconProps) {
  return (
    <button
      type="button"
      class={primary ? "square primary" : "square"}
      aria-label={label}
      aria-disabled={idle}
      title={label}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
