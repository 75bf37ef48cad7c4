import "./SuitPicker.css";
import { rankNoun, suitName } from "../../kit/cards/names";
import { suitOf, suits } from "../../kit/cards/notation";
import { SuitMark } from "../../kit/cards/SuitMark";
import { Dialog } from "../../kit/ui/Dialog";
import { walk } from "../../kit/ui/walk";
import { CallInDialog } from "./CallButton";
import { capital, rankIn } from "./ranks";
import type { Call } from "./useCall";

type Props = {
  wild: string;
  call: Call;
  hand: string[];
  legal: string[];
  hinted: string | undefined;
  onPick: (move: string) => void;
  onClose: () => void;
};

export function SuitPicker({ wild, call, hand, legal, hinted, onPick, onClose }: Props) {
  const rank = rankNoun(rankIn(wild));
  const options = suits.map((suit) => ({
    suit,
    move: `${wild}:${suit.charAt(0)}`,
    held: hand.filter((card) => card !== wild && suitOf(card) === suit).length,
  }));
  const allowed = options.filter(({ move }) => legal.includes(move));
  const likeliest = allowed.find(({ move }) => move === hinted) ?? [...allowed].sort((a, b) => b.held - a.held)[0];

  return (
    <Dialog title={t`Name a suit`} onClose={onClose}>
      <p className="soft">
        {capital(
          t`${{ rank_many: rank }} are wild. The next card must be of the suit that you name, or another ${rank}.`,
        )}{" "}
        {allowed.length < options.length && t`Only some suits let you finish your answer.`}
      </p>
      {call.offered && <CallInDialog call={call} />}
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
            <b>{suitName(suit)}</b>{" "}
            <small>
              {move === hinted
                ? t({ message: "the hint", comment: "Under the suit that the hint proposes." })
                : t({ message: `you hold ${held}`, comment: "Under a suit: how many cards of it." })}
            </small>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
