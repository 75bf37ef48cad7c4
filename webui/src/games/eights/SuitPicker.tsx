import "./SuitPicker.css";
import { suitName, suitOf, suits } from "../../kit/cards/notation";
import { SuitMark } from "../../kit/cards/SuitMark";
import { Dialog } from "../../kit/ui/Dialog";
import { walk } from "../../kit/ui/walk";

type Props = {
  eight: string;
  hand: string[];
  legal: string[];
  hinted: string | undefined;
  onPick: (move: string) => void;
  onClose: () => void;
};

export function SuitPicker({ eight, hand, legal, hinted, onPick, onClose }: Props) {
  const options = suits.map((suit) => ({
    suit,
    move: `${eight}:${suit.charAt(0)}`,
    held: hand.filter((card) => card !== eight && suitOf(card) === suit).length,
  }));
  const allowed = options.filter(({ move }) => legal.includes(move));
  const likeliest = allowed.find(({ move }) => move === hinted) ?? [...allowed].sort((a, b) => b.held - a.held)[0];

  return (
    <Dialog title={t`Name a suit`} onClose={onClose}>
      <p className="soft">
        {t`Eights are wild. The next card must be of the suit that you name, or another eight.`}{" "}
        {allowed.length < options.length && t`Only some suits let you finish your answer.`}
      </p>
      <div className="suit-picker" role="toolbar" aria-label={t`Suits`} onKeyDown={walk}>
        {options.map(({ suit, move, held }) => (
          <button
            key={suit}
            type="button"
            data-move={move}
            data-autofocus={move === likeliest?.move || undefined}
            disabled={!legal.includes(move)}
            onClick={() => onPick(move)}
          >
            <SuitMark suit={suit} />
            <b>{suitName(suit)}</b> <small>{move === hinted ? t`the hint` : t`you hold ${held}`}</small>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
