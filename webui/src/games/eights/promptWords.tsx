import { Children, type ReactNode } from "react";
import { CardChip, Sentence } from "../../kit/board/Sentence";
import { rankName, rankOf, suitName } from "../../kit/cards/notation";
import { canMove, nameAt } from "../../kit/live/game";
import { count, listOf } from "../../kit/ui/words";
import { cardOf, type Game, type GameEvent, mayDraw } from "./game";

type Words = [headline: string, advice: ReactNode];

const mostMisses = 3;
const powers = { 8: "eights are wild", Q: "queens skip a player", A: "aces reverse play" };

const together = (...sentences: ReactNode[]) =>
  Children.toArray(sentences.filter(Boolean).flatMap((sentence, i) => (i ? [" ", sentence] : [sentence])));

function whatFits(game: Game) {
  const { top, suit } = game.board;
  const ofSuit = `a ${suitName(suit).slice(0, -1)}`;
  if (rankOf(top) === "8") return `${ofSuit} or an eight`;
  return `${ofSuit}, ${rankOf(top) === "A" ? "an" : "a"} ${rankName(top)} or an eight`;
}

/** What the special cards among some would do. */
function powersOf(cards: string[]) {
  const held = Object.entries(powers).filter(([rank]) => cards.some((card) => rankOf(card) === rank));
  const words = listOf(held.map(([, power]) => power));
  return words && `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
}

function onMissing(game: Game, misses: number, drawn: string | undefined): Words {
  const { stockCount } = game.board;
  const end =
    stockCount < mostMisses - misses
      ? "One card is left in the stock: if it misses too, your turn ends."
      : "The turn ends after three.";
  const missed = drawn ? (
    <>
      The <CardChip card={drawn} />
    </>
  ) : (
    "That"
  );
  return ["Your turn: draw again", together(missed, `was miss ${misses}.`, end)];
}

function onOwing(game: Game, holdsAnswer: boolean): Words {
  const { board, rules } = game;
  const { owed, stockCount } = board;
  const headline = `A two: you owe ${count(owed, "card")}`;
  const why = owed > 2 && "One two followed another.";
  const take = stockCount > owed ? "them from the stock" : `the stock’s last ${stockCount > 1 ? stockCount : "card"}`;
  if (!holdsAnswer) {
    const then = stockCount > owed ? "have your turn" : "play if you can";
    return [headline, together(why, `You cannot answer it, so take ${take}, then ${then}.`)];
  }
  if (rules.stackTwos) return [headline, `Take ${take}, or play a two to pass the debt on.`];
  return [headline, together(why, `Take ${take}, or answer with a two or ${owed} cards that fit in a row.`)];
}

function onMyTurn(game: Game, last: GameEvent | undefined): Words {
  const { board, hand } = game;
  const fitting = game.legalMoves.map(({ notation }) => cardOf(notation)).filter((move) => move !== "draw");
  // A last card has no effect.
  const effects = hand?.cards.length !== 1 && powersOf(fitting);
  const drawn = hand?.mustPlay && (
    <>
      Play the <CardChip card={hand.mustPlay} /> that you drew.
    </>
  );
  if (drawn) return ["Your turn: it fits!", together(drawn, effects)];
  if (hand?.misses) return onMissing(game, hand.misses, last?.__typename === "CardsDrawn" ? last.cards[0] : undefined);
  if (hand?.answering) return ["Finish your answer", `Play ${count(board.owed, "more card")}, or a two.`];
  if (board.owed) return onOwing(game, fitting.length > 0);

  const named = rankOf(board.top) === "8" && `The eight named ${suitName(board.suit)}.`;
  const fits = whatFits(game);
  if (fitting.length === 0) {
    return ["Your turn", together(named, `You need ${fits}. Nothing fits, so draw from the stock.`)];
  }
  const choice = mayDraw(game) ? `Play ${fits}, or draw.` : `The stock is empty, so you must play ${fits}.`;
  return ["Your turn", together(named, choice, effects)];
}

/** Why a seat has had no turn since it last moved, if it should have had one. */
function missedTurn(events: GameEvent[], seat: number | null) {
  const last = events.findLast(
    (event) => event.__typename === "RoundDealt" || ("seat" in event && event.seat === seat),
  );
  if (last?.__typename === "PlayerSkipped") return "skipped";
  return last?.__typename === "TurnPassed" && !last.drew ? "passed over" : null;
}

/** What the last card did to bring the turn here. */
function causeOf(game: Game, last: GameEvent | undefined) {
  if (last?.__typename === "DirectionReversed") return "An ace reversed the direction.";
  if (last?.__typename === "PlayerSkipped") return `A queen skipped ${nameAt(game, last.seat)}.`;
  const freeTwo = last?.__typename === "CardPlayed" && rankOf(last.card) === "2" && !game.board.owed;
  return freeTwo && "The two costs you nothing.";
}

function newsOf(game: Game, last: GameEvent | undefined) {
  if (!last || game.paused || last.__typename === "RoundScored") return "";
  const emptied = game.board.stockCount === 0 && ["CardsDrawn", "TurnPassed"].includes(last.__typename);
  const wild = last.__typename === "CardPlayed" && rankOf(last.card) === "8";
  return together(<Sentence parts={last.parts} />, emptied && "The stock is empty.", wild && "Eights are wild.");
}

const ofPlay = new Set<GameEvent["__typename"]>([
  "RoundDealt",
  "CardPlayed",
  "CardsDrawn",
  "DebtOwed",
  "PlayerSkipped",
  "DirectionReversed",
  "TurnPassed",
]);

/** What the prompt says of a table, after the events that led to it. */
export function promptWords(game: Game, events: GameEvent[]): Words {
  const play = events.filter(({ __typename }) => ofPlay.has(__typename));
  const missed = missedTurn(play, game.mySeat);
  if (canMove(game)) {
    const [headline, advice] = onMyTurn(game, play.at(-1));
    const cause = missed === "skipped" ? "A queen made you miss your last turn." : causeOf(game, play.at(-1));
    return [headline, together(cause, advice)];
  }
  const news = newsOf(game, events.at(-1));
  if (game.turn === null) return ["The round is over", news];
  if (missed === "skipped") return ["A queen made you miss your turn", news];
  const headline = game.turn === game.mySeat ? "Your move is being played" : `${nameAt(game, game.turn)}’s turn`;
  return [headline, missed ? "The stock is empty and none of your cards fitted, so you were passed over." : news];
}
