import { useApp } from "../context";
import { Card } from "../game/Card";
import { Icon } from "../ui/Icon";
import { Difference } from "./Difference";
import type { Part } from "./types";

interface Props {
  parts: Part[];
  /** Goes to a line of her source. */
  onLine?: (line: number) => void;
}

export function Parts({ parts, onLine }: Props) {
  return (
    <div class="parts">
      {parts.map((part, index) => (
        <PartView key={index} part={part} onLine={onLine} />
      ))}
    </div>
  );
}

/** Advice has its code between backticks. */
const withCode = (text: string) =>
  text
    .split(/`([^`]+)`/)
    .map((piece, index) => (index % 2 ? <code key={index}>{piece}</code> : piece));

function PartView({ part, onLine }: { part: Part; onLine: Props["onLine"] }) {
  const { words, say } = useApp();
  switch (part.kind) {
    case "sentence":
      return (
        <p data-role={part.role}>
          {part.role === "hint" && <Icon name="bulb" />}
          {part.role === "detail" ? withCode(say(part.text)) : say(part.text)}
        </p>
      );
    case "clause":
      return (
        <p>
          <code class="clause">{part.id}</code> {say(part.text)}
        </p>
      );
    case "quote":
      return (
        <samp class="quote">
          {part.lines.map((line, index) => (
            <span key={index}>{line}</span>
          ))}
        </samp>
      );
    case "source":
      return (
        <button class="source-line" title={words.test.goToLine} onClick={() => onLine?.(part.line)}>
          <span>{words.lineNumber(part.line)}</span> <code>{part.code}</code>
        </button>
      );
    case "difference":
      return <Difference {...part} />;
    case "hand":
      return (
        <ul class="options">
          {part.cards.map(({ card, result }, place) => (
            <li key={place} data-chosen={place === part.place}>
              <Card name={card} />
              <span class="result">{say(result)}</span>
              {place === part.place && (
                <span role="img" aria-label={words.chosen}>
                  <Icon name="tick" />
                </span>
              )}
            </li>
          ))}
        </ul>
      );
    case "coverage":
      return (
        <details>
          <summary>{say(part.text)}</summary>
          <dl class="coverage">
            {part.topics.map(({ name, reached, possible }) => (
              <div key={name.en}>
                <dt>{say(name)}</dt>
                <dd>
                  {reached} / {possible}
                </dd>
              </div>
            ))}
          </dl>
        </details>
      );
  }
}
