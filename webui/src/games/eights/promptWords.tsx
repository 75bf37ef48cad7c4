import { Children, type ReactNode } from "react";
import { anyOf } from "../../api/language";
import { CardChip, Sentence } from "../../kit/board/Sentence";
import { rankNoun, suitNoun } from "../../kit/cards/names";
import { canMove, nameAt } from "../../kit/live/game";
import { type Game, type GameEvent, lastDeed, mayDraw, mayPass, movesWith } from "./game";
import { capital, effectOf, powerOf, rankIn, specialsOf } from "./ranks";

type Words = [headline: string, advice: ReactNode];

const together = (...sentences: ReactNode[]) =>
  Children.toArray(sentences.filter(Boolean).flatMap((sentence, i) => (i ? [" ", sentence] : [sentence])));

const whatFits = ({ board: { top, suit }, rules }: Game) =>
  anyOf([suitNoun(suit), ...[...new Set([rankIn(top), rules.wildRank])].map(rankNoun)]);

/** What the special cards among some would do. */
function powersOf({ rules }: Game, cards: string[]) {
  const held = specialsOf(rules).filter(({ rank }) => cards.map(rankIn).includes(rank));
  return held.map(({ power }) => effectOf(rules, power)).join(" ");
}

function onFitting(game: Game, card: string, effects: ReactNode): Words {
  const drawn = <CardChip card={card} />;
  const choice = mayPass(game) ? (
    <Trans>Play the {drawn} that you drew, or keep it and end your turn.</Trans>
  ) : (
    <Trans>Play the {drawn} that you drew.</Trans>
  );
  return [t`Your turn: it fits!`, together(choice, effects)];
}

function endOfDrawing({ board, rules: { drawLimit, reshuffle } }: Game, misses: number) {
  if (board.stockCount === 1 && !reshuffle && misses + 1 !== drawLimit)
    return t`One card is left in the stock: if it misses too, your turn ends.`;
  return drawLimit === 0 ? t`Draw until a card fits.` : t`The turn ends after ${drawLimit} misses.`;
}

function onMissing(game: Game, misses: number, drawn: string | undefined): Words {
  const card = drawn && <CardChip card={drawn} />;
  const missed = card ? (
    <Trans comment="A miss is a drawn card that does not fit, and {misses} counts them.">
      The {card} was miss {misses}.
    </Trans>
  ) : (
    t`That was miss ${misses}.`
  );
  return [t`Your turn: draw again`, together(missed, endOfDrawing(game, misses))];
}

/** How the player can meet a debt that the stock covers. */
function waysToPay({ board: { owed }, rules }: Game, holdsAnswer: boolean) {
  const rank_a = rankNoun(rules.debtRank);
  if (holdsAnswer && rules.stackTwos) return t`Take them from the stock, or play ${rank_a} to pass the debt on.`;
  if (holdsAnswer) return t`Take them from the stock, or answer with ${rank_a} or ${owed} cards that fit in a row.`;
  if (rules.debtEndsTurn) return t`Take them from the stock.`;
  if (rules.noAnswers) return t`Take them from the stock, then have your turn.`;
  return t`You cannot answer it, so take them from the stock, then have your turn.`;
}

/** How the player can meet a debt that empties the stock. */
function waysToPayTheRest({ board: { owed, payable }, rules }: Game, holdsAnswer: boolean) {
  const rank_a = rankNoun(rules.debtRank);
  if (holdsAnswer && rules.stackTwos) {
    return plural(payable, {
      one: `Take the stock’s last card, or play ${rank_a} to pass the debt on.`,
      other: `Take the stock’s last #, or play ${rank_a} to pass the debt on.`,
    });
  }
  if (holdsAnswer) {
    return plural(payable, {
      one: `Take the stock’s last card, or answer with ${rank_a} or ${owed} cards that fit in a row.`,
      other: `Take the stock’s last #, or answer with ${rank_a} or ${owed} cards that fit in a row.`,
    });
  }
  if (rules.debtEndsTurn)
    return plural(payable, { one: "Take the stock’s last card.", other: "Take the stock’s last #." });
  if (rules.noAnswers) {
    return plural(payable, {
      one: "Take the stock’s last card, then play if you can.",
      other: "Take the stock’s last #, then play if you can.",
    });
  }
  return plural(payable, {
    one: "You cannot answer it, so take the stock’s last card, then play if you can.",
    other: "You cannot answer it, so take the stock’s last #, then play if you can.",
  });
}

function onOwing(game: Game, holdsAnswer: boolean): Words {
  const { rules } = game;
  const { owed, payable, stockCount } = game.board;
  const rank = rankNoun(rules.debtRank);
  const headline = plural(owed, {
    one: `${{ rank_a: rank }}: you owe # card`,
    other: `${{ rank_a: rank }}: you owe # cards`,
  });
  const why = owed > 2 && capital(t`One ${rank} followed another.`);
  const plenty = stockCount > owed || (rules.reshuffle && payable === owed);
  const end = rules.debtEndsTurn && t`Taking cards ends your turn.`;
  return [capital(headline), together(why, (plenty ? waysToPay : waysToPayTheRest)(game, holdsAnswer), end)];
}

function onAnswering({ board: { owed }, rules }: Game): Words {
  const rank_a = rankNoun(rules.debtRank);
  const more = plural(owed, { one: `Play # more card, or ${rank_a}.`, other: `Play # more cards, or ${rank_a}.` });
  return [t`Finish your answer`, more];
}

function onMyTurn(game: Game, drawn: string | undefined, lesson: ReactNode): Words {
  const { board, hand, rules } = game;
  const fitting = hand?.cards.filter((card) => movesWith(game, card).length > 0) ?? [];
  // A last card has no effect, and a phone has room for one lesson.
  const effects = !lesson && hand?.cards.length !== 1 && powersOf(game, fitting);
  if (hand?.mustPlay) return onFitting(game, hand.mustPlay, effects);
  if (hand?.misses) return onMissing(game, hand.misses, drawn);
  if (hand?.answering) return onAnswering(game);
  if (board.owed) return onOwing(game, fitting.length > 0);

  const [rank, suit] = [rankNoun(rules.wildRank), suitNoun(board.suit)];
  const named = powerOf(rules, board.top) === "wild" && capital(t`The ${rank} named ${suit}.`);
  const fits_a = whatFits(game);
  if (fitting.length === 0) {
    return [t`Your turn`, together(named, t`You need ${fits_a}. Nothing fits, so draw from the stock.`)];
  }
  const choice = mayDraw(game) ? t`Play ${fits_a}, or draw.` : t`The stock is empty, so you must play ${fits_a}.`;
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
  const { board, rules } = game;
  switch (last?.__typename) {
    case "RoundDealt":
      return powerOf(rules, last.top) && t`The card turned up has no effect.`;
    case "DirectionReversed":
      return capital(t`${{ rank_a: rankNoun(rules.reverseRank) }} reversed the direction.`);
    case "PlayerSkipped":
      return capital(t`${{ rank_a: rankNoun(rules.skipRank) }} skipped ${{ name: nameAt(game, last.seat) }}.`);
    case "CardPlayed": {
      const free = powerOf(rules, last.card) === "debt" && !board.owed;
      return free && capital(t`The ${{ rank: rankNoun(rules.debtRank) }} costs you nothing.`);
    }
  }
}

function newsOf({ board, paused, rules }: Game, last: GameEvent | undefined) {
  if (!last || paused || last.__typename === "RoundScored") return "";
  const emptied = board.stockCount === 0 && ["CardsDrawn", "TurnPassed"].includes(last.__typename);
  const wild = last.__typename === "CardPlayed" && last.named;
  return together(<Sentence parts={last.parts} />, emptied && t`The stock is empty.`, wild && effectOf(rules, "wild"));
}

/** The call is explained before a player's first move, and never when it is due. */
function lessonOf({ board, mySeat, rules }: Game, play: GameEvent[]) {
  const untried = board.round === 1 && play[0]?.__typename === "RoundDealt" && !lastDeed(play, mySeat);
  return rules.lastCardCall && untried && t`At two cards, press “Last card!” before you play.`;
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
  const rank_a = rankNoun(game.rules.skipRank);
  const deed = lastDeed(play, game.mySeat);
  const drew = deed?.__typename === "CardsDrawn" ? deed : null;
  const forgot = drew?.penalty && t`You did not call “last card”, so you had to draw.`;
  if (canMove(game)) {
    const lesson = lessonOf(game, play);
    const [headline, advice] = onMyTurn(game, drew?.cards[0], lesson);
    const cause =
      missed === "skipped" ? capital(t`${rank_a} made you miss your last turn.`) : causeOf(game, play.at(-1));
    return [headline, together(forgot, cause, advice, lesson)];
  }
  const last = events.at(-1);
  const news = together(last !== deed && forgot, newsOf(game, last));
  if (game.turn === null) return [t`The round is over`, news];
  if (missed === "skipped") return [capital(t`${rank_a} made you miss your turn`), news];
  const headline = game.turn === game.mySeat ? t`Your move is being played` : t`${nameAt(game, game.turn)}’s turn`;
  return [headline, missed ? t`The stock is empty and none of your cards fitted, so you were passed over.` : news];
}
