import { useRef } from "preact/hooks";
import { useApp } from "../context";
import type { CardKind } from "../engine/types";
import { IconButton } from "../ui/buttons";
import { Icon } from "../ui/Icon";
import { Card } from "./Card";

export function RulesButton() {
  const { rules, words, say } = useApp();
  const dialog = useRef<HTMLDialogElement>(null);
  const close = () => dialog.current?.close();
  return (
    <>
      <button class="quiet" onClick={() => dialog.current?.showModal()}>
        <Icon name="book" />
        {words.rules}
      </button>
      <dialog
        ref={dialog}
        class="rules"
        aria-label={words.rules}
        onClick={(event) => {
          if (event.target === event.currentTarget) close(); // on the backdrop
        }}
      >
        <div>
          <div class="heading">
            <h2>{words.rules}</h2>
            <IconButton icon="cross" label={words.close} onClick={close} />
          </div>
          <p>{say(rules.aim)}</p>
          {rules.kinds.map((kind) => (
            <Kind key={kind.title.en} kind={kind} />
          ))}
          <h3>{words.clauses}</h3>
          <dl class="clauses">
            {rules.clauses.map(({ id, statement }) => (
              <div key={id}>
                <dt>
                  <code class="clause">{id}</code>
                </dt>
                <dd>{say(statement)}</dd>
              </div>
            ))}
          </dl>
        </div>
      </dialog>
    </>
  );
}

function Kind({ kind }: { kind: CardKind }) {
  const { say } = useApp();
  return (
    <>
      <h3>{say(kind.title)}</h3>
      <dl class="families">
        {kind.families.map(({ cards, effect }) => (
          <div key={cards[0]}>
            <dt>
              {cards.map((name) => (
                <Card key={name} name={name} />
              ))}
            </dt>
            <dd>{say(effect)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
