import { Children, type ReactNode } from "react";
import { sentence } from "../../api/errors";
import { listOf } from "../../api/language";
import { CardChip, Sentence } from "../../kit/board/Sentence";
import { rankOf, suitName } from "../../kit/cards/notation";
import { canMove, nameAt } from "../../kit/live/game";
import { cardOf, type Game, type GameEvent, mayDraw } from "./game";

type Words = [headline: string, advice: ReactNode];

const mostMisses = 3;

const together = (...sentences: ReactNode[]) =>
  Children.toArray(sentences.filter(Boolean).flatMap((sentence, i) => (i ? [" ", sentence] : [sentence])));

function whatFits(game: Game) {
  const { top, suit } = game.board;
  const ofSuit = { SPADES: t`a spade`, HEARTS: t`a heart`, CLUBS: t`a club`, DIAMONDS: t`a diamond` }[suit];
  const rank = rankOf(top);
  const ofRank = { A: t`an ace`, J: t`a jack`, Q: t`a queen`, K: t`a king` }[rank] ?? t`a ${rank}`;
  return listOf([ofSuit, ...(rank === "8" ? [] : [ofRank]), t`an eight`], "disjunction");
}

/** What the special cards among some would do. */
function powersOf(cards: string[]) {
  const powers = { 8: t`eights are wild`, Q: t`queens skip a player`, A: t`aces reverse play` };
  const held = Object.entries(powers).filter(([rank]) => cards.some((card) => rankOf(card) === rank));
  return held.length > 0 && sentence(listOf(held.map(([, power]) => power)));
}

function onMissing(game: Game, misses: number, drawn: string | undefined): Words {
  const { stockCount } = game.board;
  const end =
    stockCount < mostMisses - misses
      ? t`One card is left in the stock: if it misses too, your turn ends.`
      : t`The turn ends after three.`;
  const card = drawn && <CardChip card={drawn} />;
  const missed = card ? (
    <Trans>
      The {card} was miss {misses}.
    </Trans>
  ) : (
    t`That was miss ${misses}.`
  );
  return [t`Your turn: draw again`, together(missed, end)];
}

function onOwing({ board: { owed, stockCount }, rules }: Game, holdsAnswer: boolean): Words {
  const headline = plural(owed, { one: "A two: you owe # card", other: "A two: you owe # cards" });
  const why = owed > 2 && t`One two followed another.`;
  const plenty = stockCount > owed;
  const rest = plural(stockCount, { one: "the stock’s last card", other: "the stock’s last #" });
  if (!holdsAnswer) {
    const take = plenty
      ? t`You cannot answer it, so take them from the stock, then have your turn.`
      : t`You cannot answer it, so take ${rest}, then play if you can.`;
    return [headline, together(why, take)];
  }
  if (rules.stackTwos && plenty) return [headline, t`Take them from the stock, or play a two to pass the debt on.`];
  if (rules.stackTwos) return [headline, t`Take ${rest}, or play a two to pass the debt on.`];
  const choice = plenty
    ? t`Take them from the stock, or answer with a two or ${owed} cards that fit in a row.`
    : t`Take ${rest}, or answer with a two or ${owed} cards that fit in a row.`;
  return [headline, together(why, choice)];
}

function onMyTurn(game: Game, last: GameEvent | undefined): Words {
  const { board, hand } = game;
  const fitting = game.legalMoves.map(({ notation }) => cardOf(notation)).filter((move) => move !== "draw");
  // A last card has no effect.
  const effects = hand?.cards.length !== 1 && powersOf(fitting);
  const drawn = hand?.mustPlay && <CardChip card={hand.mustPlay} />;
  if (drawn) return [t`Your turn: it fits!`, together(<Trans>Play the {drawn} that you drew.</Trans>, effects)];
  if (hand?.misses) return onMissing(game, hand.misses, last?.__typename === "CardsDrawn" ? last.cards[0] : undefined);
  const more = plural(board.owed, { one: "Play # more card, or a two.", other: "Play # more cards, or a two." });
  if (hand?.answering) return [t`Finish your answer`, more];
  if (board.owed) return onOwing(game, fitting.length > 0);

  const named = rankOf(board.top) === "8" && t`The eight named ${suitName(board.suit)}.`;
  const fits = whatFits(game);
  if (fitting.length === 0) {
    return [t`Your turn`, together(named, t`You need ${fits}. Nothing fits, so draw from the stock.`)];
  }
  const choice = mayDraw(game) ? t`Play ${fits}, or draw.` : t`The stock is empty, so you must play ${fits}.`;
  return [t`Your turn`, together(named, choice, effects)];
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
  if (last?.__typename === "DirectionReversed") return t`An ace reversed the direction.`;
  if (last?.__typename === "PlayerSkipped") return t`A queen skipped ${nameAt(game, last.seat)}.`;
  const freeTwo = last?.__typename === "CardPlayed" && rankOf(last.card) === "2" && !game.board.owed;
  return freeTwo && t`The two costs you nothing.`;
}

function newsOf(game: Game, last: GameEvent | undefined) {
  if (!last || game.paused || last.__typename === "RoundScored") return "";
  const emptied = game.board.stockCount === 0 && ["CardsDrawn", "TurnPassed"].includes(last.__typename);
  const wild = last.__typename === "CardPlayed" && rankOf(last.card) === "8";
  return together(<Sentence parts={last.parts} />, emptied && t`The stock is empty.`, wild && t`Eights are wild.`);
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
    const cause = missed === "skipped" ? t`A queen made you miss your last turn.` : causeOf(game, play.at(-1));
    return [headline, together(cause, advice)];
  }
  const news = newsOf(game, events.at(-1));
  if (game.turn === null) return [t`The round is over`, news];
  if (missed === "skipped") return [t`A queen made you miss your turn`, news];
  const headline = game.turn === game.mySeat ? t`Your move is being played` : t`${nameAt(game, game.turn)}’s turn`;
  return [headline, missed ? t`The stock is empty and none of your cards fitted, so you were passed over.` : news];
}
