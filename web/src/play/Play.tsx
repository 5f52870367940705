import { useRef, useState } from "preact/hooks";
import { useApp } from "../context";
import { Chart } from "../game/Chart";
import { Log } from "../game/Log";
import { MoveView, Reason } from "../game/MoveView";
import { Table } from "../game/Table";
import { randomSeed } from "../numbers";
import { useKept } from "../storage";
import { Select } from "../ui/fields";
import { useReveal } from "../ui/hooks";
import { Icon, type IconName } from "../ui/Icon";
import { singlePress, useShortcuts } from "../ui/keys";
import { UndoNotice, useUndo } from "../ui/Undo";
import { Hand } from "./Hand";
import { HUMAN, MATCH, PLAYERS, type Setup, useMatch } from "./useMatch";

const OPPONENTS = PLAYERS.slice(1).map((_, index) => index + 1);
const ROUNDS = [1, 3, 5, 10];

interface Prompt {
  text: string;
  icon: IconName;
  action: string;
  key: string;
  act: () => void;
}

export function Play({ active }: { active: boolean }) {
  const { words } = useApp();
  const [setup, setSetup] = useKept<Setup>(MATCH, () => ({
    opponents: 2,
    rounds: 3,
    seed: randomSeed(),
    steps: [],
  }));
  const undo = useUndo();
  const restart = (change?: Partial<Setup>) => {
    if (setup.steps.length > 0) undo.offer("match", () => setSetup(setup));
    setSetup({ ...setup, ...change, seed: randomSeed(), steps: [] });
  };
  const stage = useRef<HTMLDivElement>(null);
  useReveal(stage, setup);
  const game = useMatch(setup, active);
  const pick = (place: number) => {
    undo.withdraw();
    game.pick(place);
  };
  const { match, turn, review, mayPick } = game;
  const line = review ?? match.lines();
  const scene = match.scene(line);
  const own = turn.table.seats[HUMAN - 1];

  // A hint lasts for one turn.
  const thisTurn = `${setup.seed}/${line}`;
  const [hintedTurn, setHintedTurn] = useState("");
  const hint = mayPick && hintedTurn === thisTurn ? turn.hint : undefined;
  const showHint = () => {
    game.hurry();
    setHintedTurn(thisTurn);
  };

  // One button for whatever comes next, so that the focus never has to move.
  const prompt = ((): Prompt => {
    const ask = (text: string, action: string, act: () => void): Prompt => ({
      text,
      icon: "forward",
      action,
      key: "N",
      act,
    });
    if (review !== null) return ask(words.lookingBack, words.resume, () => game.lookAt(null));
    if (match.isOver()) {
      return ask(words.result(own?.losses ?? 0, setup.rounds), words.playAgain, () => restart());
    }
    if (match.roundIsOver()) {
      const loser = scene.table.mover;
      const text =
        loser === HUMAN ? words.youLostRound : words.roundLostBy(PLAYERS[loser - 1] ?? "");
      return ask(text, words.goOn, game.nextRound);
    }
    if (!mayPick) {
      return ask(words.waitingFor(PLAYERS[turn.table.mover - 1] ?? ""), words.hurry, game.hurry);
    }
    return {
      text: words.yourTurn[turn.table.phase],
      icon: "bulb",
      action: words.hint,
      key: "H",
      act: showHint,
    };
  })();

  useShortcuts(
    active,
    {
      1: () => pick(0),
      2: () => pick(1),
      3: () => pick(2),
      [prompt.key.toLowerCase()]: prompt.act,
    },
    { repeat: false },
  );

  return (
    <div class="columns play">
      <div ref={stage} class="stage">
        {game.asking && review === null ? (
          <Table table={turn.table} lastScene={scene} human={HUMAN} />
        ) : (
          <Table table={scene.table} scene={scene} human={HUMAN} />
        )}
        <section class="panel turn" aria-label={words.yourHand}>
          <Hand
            cards={own?.hand ?? []}
            candidates={mayPick ? turn.table.candidates : undefined}
            advised={hint?.place}
            onPick={pick}
          />
          <div class="prompt">
            <h2 aria-live="polite">{prompt.text}</h2>
            <button
              class={match.roundIsOver() || review !== null ? "primary" : undefined}
              aria-keyshortcuts={prompt.key}
              {...(prompt.act === game.hurry ? { onClick: prompt.act } : singlePress(prompt.act))}
            >
              <Icon name={prompt.icon} />
              {prompt.action}
              <kbd aria-hidden="true">{prompt.key}</kbd>
            </button>
            <div role="status">{hint && <Reason decision={hint} />}</div>
          </div>
        </section>
      </div>
      <div class="stack">
        <MoveView scene={scene} />
        <div class="panel setup">
          <Select
            label={words.opponents}
            value={setup.opponents}
            options={OPPONENTS}
            onPick={(opponents) => restart({ opponents })}
          />
          <Select
            label={words.rounds}
            value={setup.rounds}
            options={ROUNDS}
            onPick={(rounds) => restart({ rounds })}
          />
          <button onClick={() => restart()}>{words.newGame}</button>
        </div>
      </div>
      <div class="side">
        <Chart timeline={match} round={scene.table.round} line={line} onLine={game.lookAt} />
        <Log title={words.log} timeline={match} line={line} onLine={game.lookAt} />
      </div>
      <UndoNotice undo={undo} active={active} />
    </div>
  );
}
