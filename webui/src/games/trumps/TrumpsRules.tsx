import { Layers } from "lucide-react";
import { useState } from "react";
import { lazyLoad } from "../../api/lazyLoad";
import { Button } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { hintCost } from "../../kit/ui/words";
import { type Game, useTable } from "./game";
import { backstop } from "./length";

const DeckBrowser = lazyLoad(async () => (await import("./deck/DeckBrowser")).DeckBrowser);

function whoPicksNext({ winnerChooses, turnsEach }: Game["rules"]) {
  if (winnerChooses) return t`The winner picks next.`;
  if (turnsEach > 0) return t`Whoever wins, the choice then moves on to the left.`;
  return t`A player who wins with their own pick picks again; otherwise the choice moves on to the left.`;
}

export function TrumpsRules() {
  const { id, rules } = useTable().game;
  const [browsing, setBrowsing] = useState(false);
  return (
    <>
      <Button onClick={() => setBrowsing(true)}>
        <Layers /> {t`Browse the deck`}
      </Button>
      <p>
        <b>{rules.turnsEach > 0 ? t`Win the most cards.` : t`Win every card.`}</b>{" "}
        {t`The whole deck is dealt out, and you see only your top card.`}{" "}
        {t`The bar under a value shows how much of the deck it beats.`}
      </p>
      <p>
        <b>{t`A round.`}</b> {t`One player picks a category, and everyone turns up their top card.`}{" "}
        {t`The highest value takes them all, or the lowest where the category has an arrow pointing down.`}{" "}
        {t`A dash means that the card has no value there, and loses to any number.`} {whoPicksNext(rules)}
      </p>
      <p>
        <b>{t`A draw.`}</b>{" "}
        {t`If the best values tie, the cards go to the communal pile and the same player picks again.`}{" "}
        {t`The next winner takes the pile too.`}
      </p>
      <p>
        <b>{t`The end.`}</b> {t`With no cards you are out, and the last player with cards wins.`}{" "}
        {rules.turnsEach > 0 &&
          plural(rules.turnsEach, {
            one: "After # lap of the table, most cards wins.",
            other: "After # laps of the table, most cards wins.",
          })}{" "}
        {(rules.turnsEach === 0 || rules.roundLimit < backstop) &&
          plural(rules.roundLimit, {
            one: "After # round, most cards wins.",
            other: "After # rounds, most cards wins.",
          })}
      </p>
      <p className="soft">
        <Trans>
          Keys: <kbd>1</kbd> to <kbd>9</kbd> pick a category, and <kbd>H</kbd> asks for a hint against bots.
        </Trans>{" "}
        {hintCost()}
      </p>
      {browsing && (
        <Dialog wide title={rules.deck.title || t`The deck`} onClose={() => setBrowsing(false)}>
          <DeckBrowser gameId={id} />
        </Dialog>
      )}
    </>
  );
}
