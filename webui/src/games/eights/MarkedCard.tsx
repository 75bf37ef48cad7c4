import "./MarkedCard.css";
import { ArrowLeftRight, Ban, Star } from "lucide-react";
import { memo } from "react";
import { PlayingCard } from "../../kit/cards/PlayingCard";
import { type Power, powerOf, type SpecialRanks } from "./ranks";

const icons = { wild: Star, skip: Ban, reverse: ArrowLeftRight };

/** The sign lies under the corner's index, where it shows in a crowded hand. The word teaches it. */
function Mark({ power }: { power: Power }) {
  const word = {
    wild: t({ message: "Wild", comment: "Printed on a card: about 8 letters fit." }),
    debt: t({ message: "Take 2", comment: "Printed on a card: about 8 letters fit." }),
    skip: t({ message: "Skip", comment: "Printed on a card: about 8 letters fit." }),
    reverse: t({ message: "Reverse", comment: "Printed on a card: about 8 letters fit." }),
  }[power];
  const Icon = power !== "debt" && icons[power];
  return (
    <g className="card-mark" data-power={power}>
      <circle cx="15.5" cy="72" r="13" />
      {Icon ? (
        <Icon x={6.5} y={63} size={18} strokeWidth={3} />
      ) : (
        <text x="15.5" y="78">
          +2
        </text>
      )}
      <rect x="3" y="114" width="70" height="22" rx="6" />
      <text x="38" y="131" textLength={word.length > 7 ? 65 : undefined} lengthAdjust="spacingAndGlyphs">
        {word}
      </text>
    </g>
  );
}

/** A card, with what it does at this table. */
export const MarkedCard = memo(({ card, rules }: { card: string; rules: SpecialRanks }) => {
  const power = powerOf(rules, card);
  return <PlayingCard card={card}>{power && <Mark power={power} />}</PlayingCard>;
});
