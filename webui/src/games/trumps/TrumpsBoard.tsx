import "./TrumpsBoard.css";
import { FastForward } from "lucide-react";
import { useEffect, useRef } from "react";
import { sentence } from "../../api/errors";
import { Board } from "../../kit/board/Board";
import { stillnessWanted } from "../../kit/board/motion";
import { Prompt } from "../../kit/board/Prompt";
import { useMoves } from "../../kit/board/useMoves";
import { canMove, nameAt, type Seat } from "../../kit/live/game";
import { Button } from "../../kit/ui/Button";
import { walk } from "../../kit/ui/walk";
import { cardCount } from "../../kit/ui/words";
import { TrumpsCard, titleOf } from "./deck/TrumpsCard";
import { Exhibit } from "./Exhibit";
import { FewerBots } from "./FewerBots";
import { type Game, useTable } from "./game";
import { Looks, useDeckLooks } from "./looks";
import { Reveal, ShownCard } from "./Reveal";

function wordsFor(game: Game): [headline: string, advice: string] {
  const { hand } = game;
  const last = game.board.turns?.next === null;
  if (canMove(game) && last) return [t`Your turn`, t`Pick a category. This is the last turn of the game.`];
  if (canMove(game)) return [t`Your turn`, t`Pick a category. Long bars are strong.`];
  if (game.turn === null) return [t`That was the last round`, ""];
  const choosing =
    game.turn === game.mySeat ? t`Your choice is being played` : t`${nameAt(game, game.turn)} is choosing`;
  if (hand && !hand.topCard) return [t`You are out of cards`, sentence(choosing)];
  if (hand && game.board.turns?.next === game.mySeat) return [choosing, t`Your turn is next.`];
  return [choosing, hand ? t`You will turn up this card.` : ""];
}

/** Turns the card over whenever a new one comes to the top, without replacing its buttons. */
function useTurnOver(round: number) {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    if (round > 0 && !stillnessWanted()) ref.current?.animate({ rotate: ["x 80deg", "x 0deg"] }, 300);
  }, [round]);
  return ref;
}

export function TrumpsBoard() {
  const { game, latest, redactions } = useTable();
  const { board, hand } = game;
  const { categories } = game.rules.deck;
  const moves = useMoves();
  const dress = useDeckLooks(game.id, redactions);
  const cardRef = useTurnOver(board.round);
  const [headline, advice] = wordsFor(game);

  const keys = Object.fromEntries(categories.slice(0, 9).map(({ name }, i) => [i + 1, () => moves.play(name)]));

  function badgeOf(seat: Seat) {
    if (seat.cardCount === 0) return { text: t({ message: "Out", comment: "Of a player with no cards." }) };
    return seat.index === board.turns?.next
      ? { text: t({ message: "Next", comment: "A badge on the player whose turn is next." }) }
      : null;
  }

  function viewOf(seat: Seat) {
    // The last round's crown would vie with the game's.
    const round = game.winners.length > 0 ? null : board.lastRound;
    const place = round?.shown.findIndex((shown) => shown.seat === seat.index) ?? -1;
    return {
      figures: cardCount(seat.cardCount),
      faceDown: true,
      badge: badgeOf(seat),
      shown: round && place >= 0 ? <ShownCard key={round.number} round={round} place={place} /> : undefined,
    };
  }

  return (
    <Looks value={dress}>
      <Board
        moves={moves}
        viewOf={viewOf}
        keys={keys}
        centre={<Reveal />}
        exhibit={<Exhibit />}
        afterword={<FewerBots game={game} />}
        prompt={
          <Prompt
            headline={headline}
            advice={advice}
            moves={moves}
            describe={(move) => t`Hint: pick ${{ category: titleOf(categories, move) }}.`}
          >
            {latest.status === "FINISHED" && (
              <Button onClick={moves.skipAhead}>
                <FastForward /> {t`Jump to the end`}
              </Button>
            )}
          </Prompt>
        }
      >
        {hand?.topCard && (
          <section
            ref={cardRef}
            className="top-card"
            aria-label={t`Your top card`}
            data-my-turn={canMove(game)}
            data-long={categories.length > 5}
            onKeyDown={walk}
          >
            <TrumpsCard
              card={dress(hand.topCard)}
              categories={categories}
              marked={moves.remark?.hint}
              waiting={!canMove(game)}
              sending={moves.sending}
              onChoose={moves.play}
            />
          </section>
        )}
      </Board>
    </Looks>
  );
}
