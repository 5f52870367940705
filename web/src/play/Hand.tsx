import { useApp } from "../context";
import type { Candidate } from "../engine/types";
import { Card } from "../game/Card";
import { singlePress } from "../ui/keys";

interface Props {
  cards: string[];
  /** What each card would do, when it is her turn. */
  candidates?: Candidate[];
  advised?: number | null;
  onPick: (place: number) => void;
}

export function Hand({ cards, candidates, advised, onPick }: Props) {
  const { say } = useApp();
  return (
    <div class="own-hand">
      {cards.map((card, place) => {
        const candidate = candidates?.[place];
        return (
          <button
            key={place}
            aria-disabled={!candidate}
            aria-keyshortcuts={String(place + 1)}
            data-advised={place === advised}
            data-playable={candidate?.playable}
            {...singlePress(() => onPick(place))}
          >
            <kbd aria-hidden="true">{place + 1}</kbd>
            <Card name={card} />
            <span class="result">{candidate && say(candidate.result)}</span>
          </button>
        );
      })}
    </div>
  );
}
