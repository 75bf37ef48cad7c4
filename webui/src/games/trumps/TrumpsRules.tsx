import { Layers } from "lucide-react";
import { Suspense, useState } from "react";
import { lazyLoad } from "../../api/lazyLoad";
import { hintCost } from "../../kit/board/useHint";
import { Button } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { Loading } from "../../kit/ui/Notice";
import { count } from "../../kit/ui/words";
import { useTable } from "./game";

const DeckBrowser = lazyLoad(async () => (await import("./deck/DeckBrowser")).DeckBrowser);

export function TrumpsRules() {
  const { id, rules } = useTable().game;
  const [browsing, setBrowsing] = useState(false);
  return (
    <>
      <Button onClick={() => setBrowsing(true)}>
        <Layers /> Browse the deck
      </Button>
      <p>
        <b>Win every card.</b> The whole deck is dealt out, and you see only your top card. The bar under a value shows
        how much of the deck it beats.
      </p>
      <p>
        <b>A round.</b> One player picks a category, and everyone turns up their top card. The highest value takes them
        all, or the lowest where the category has an arrow pointing down.{" "}
        {rules.winnerChooses
          ? "The winner picks next."
          : "A player who wins with their own pick picks again; otherwise the choice moves on to the left."}
      </p>
      <p>
        <b>A draw.</b> If the best values tie, the cards go to the communal pile and the same player picks again. The
        next winner takes the pile too.
      </p>
      <p>
        <b>The end.</b> With no cards you are out, and the last player with cards wins. After{" "}
        {count(rules.roundLimit, "round")}, most cards wins.
      </p>
      <p className="soft">
        Keys: <kbd>1</kbd> to <kbd>9</kbd> pick a category, and <kbd>H</kbd> asks for a hint against bots. {hintCost}
      </p>
      {browsing && (
        <Dialog wide title={rules.deck.name || "The deck"} onClose={() => setBrowsing(false)}>
          <Suspense fallback={<Loading />}>
            <DeckBrowser gameId={id} />
          </Suspense>
        </Dialog>
      )}
    </>
  );
}
