import type { ReactNode } from "react";
import { rankName, rankOf, suitName, suitOf } from "../cards/notation";
import { canMove, type Game, nameAt } from "../game/game";
import { useLive } from "../game/live";
import type { Entry } from "../game/playback";
import { Prompt } from "../table/Prompt";
import { CardChip, Sentence } from "../table/Sentence";
import type { Remark } from "../table/useMoves";
import { count } from "../ui/words";
import { cardOf, eightsOf, mayDraw } from "./parts";

type Words = [headline: string, advice: string];

function whatFits(game: Game) {
  const { top, suit } = eightsOf(game).board;
  const ofSuit = `a ${suitName(suit).slice(0, -1)}`;
  if (rankOf(top) === "8") return `${ofSuit} or an eight`;
  return `${ofSuit}, ${rankOf(top) === "A" ? "an" : "a"} ${rankName(top)} or an eight`;
}

function onOwing(game: Game, holdsAnswer: boolean): Words {
  const { board, rules } = eightsOf(game);
  const headline = `A two: you owe ${count(board.owed, "card")}`;
  const why = board.owed > 2 ? "One two followed another. " : "";
  if (!holdsAnswer) return [headline, `${why}You cannot answer it, so take them from the stock, then have your turn.`];
  if (rules.stackTwos) return [headline, "Take them from the stock, or play a two to pass the debt on."];
  return [headline, `${why}Take them, or answer with a two or ${board.owed} cards that fit in a row.`];
}

function onMyTurn(game: Game, drawn: string | undefined): Words {
  const { board, hand } = eightsOf(game);
  const holdsFit = game.legalMoves.some(({ notation }) => notation !== "draw");
  if (hand?.mustPlay) return ["Your turn: it fits!", `Play the ${hand.mustPlay} that you drew.`];
  if (hand?.misses) {
    return [
      "Your turn: draw again",
      `${drawn ? `The ${drawn}` : "That"} was miss ${hand.misses}. The turn ends after three.`,
    ];
  }
  if (hand?.answering) return ["Finish your answer", `Play ${count(board.owed, "more card")}, or a two.`];
  if (board.owed) return onOwing(game, holdsFit);
  if (!holdsFit) return ["Your turn", `You need ${whatFits(game)}. Nothing fits, so draw from the stock.`];
  return ["Your turn", `Play ${whatFits(game)}${mayDraw(game) ? ", or draw." : ". The stock is empty."}`];
}

/** Whether a queen has skipped this seat since it last moved. */
function wasSkipped(log: Entry[], seat: number | null): boolean {
  const last = log.findLast(
    ({ event }) => event.__typename === "RoundDealt" || ("seat" in event && event.seat === seat),
  );
  return last?.event.__typename === "PlayerSkipped";
}

function describe(move: string): ReactNode {
  if (move === "draw") return "draw";
  const card = cardOf(move);
  return (
    <>
      play the <CardChip card={card} />
      {card !== move && ` and name ${suitName(suitOf(move))}`}
    </>
  );
}

function wordsFor(game: Game, log: Entry[]): Words {
  const skipped = wasSkipped(log, game.mySeat);
  const last = log.at(-1)?.event;
  if (canMove(game)) {
    const [headline, advice] = onMyTurn(game, last?.__typename === "CardsDrawn" ? last.cards[0] : undefined);
    if (skipped) return [headline, `A queen made you miss your last turn. ${advice}`];
    return [headline, last?.__typename === "DirectionReversed" ? `An ace reversed the direction. ${advice}` : advice];
  }
  const toldElsewhere = game.paused || last?.__typename === "RoundScored";
  const news = last && !toldElsewhere ? last.text : "";
  if (game.turn === null) return ["The round is over", news];
  if (skipped) return ["A queen made you miss your turn", news];
  return [game.turn === game.mySeat ? "Your move is being played" : `${nameAt(game, game.turn)}’s turn`, news];
}

export function EightsPrompt({ remark }: { remark: Remark | null }) {
  const { game, log } = useLive();
  const [headline, advice] = wordsFor(game, log);
  return (
    <Prompt
      headline={headline}
      advice={advice}
      remark={remark}
      describe={describe}
      dress={(text) => <Sentence text={text} />}
    />
  );
}
