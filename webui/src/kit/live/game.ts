import { graphql, type ResultOf } from "../../api/graphql";
import { TalkFields } from "./talk";

const ScoredRoundFields = graphql(`fragment ScoredRoundFields on ScoredRound { round wentOut hands points totals }`);

const TrumpsRoundFields = graphql(`
  fragment TrumpsRoundFields on TrumpsRound {
    number chooser category winner cardCounts communalCount
    shown { seat card { name labels strengths } }
  }
`);

export const TableTerms = graphql(`
  fragment TableTerms on Game {
    status turnSeconds seats { level }
    rules {
      __typename
      ... on CrazyEightsRules { targetScore stackTwos }
      ... on TopTrumpsRules { winnerChooses roundLimit deck { name cardCount } }
    }
  }
`);

const GameFields = graphql(
  `fragment GameFields on Game {
    id kind status version revision commitment rigged seatCount mySeat host turn winners
    turnSeconds deadline paused listed hintsAllowed hinted leavingLoses seriesGame rematchId previousId
    myDeparture removed awaited { name level }
    seats { index name bot level left away standIn cardCount score seriesWins }
    legalMoves { notation }
    ...TableTerms
    hand {
      __typename
      ... on CrazyEightsHand { cards mustPlay misses answering }
      ... on TopTrumpsHand { topCard { name labels strengths } }
    }
    board {
      __typename
      ... on CrazyEightsBoard { round top suit direction next owed stockCount scoredRounds { ...ScoredRoundFields } }
      ... on TopTrumpsBoard { round communalCount categories { name lowerWins } lastRound { ...TrumpsRoundFields } }
    }
  }`,
  [TableTerms, ScoredRoundFields, TrumpsRoundFields],
);

export const GameUpdated = graphql(
  `subscription GameUpdated($id: ID!, $after: Int) {
    gameUpdated(id: $id, after: $after) {
      sentAt
      game { ...GameFields }
      events {
        __typename revision text
        ... on PlayerLeft { name removed }
        ...TalkFields
        ... on RoundDealt { round leader top cardCounts stockCount cards }
        ... on CardPlayed { seat card suit }
        ... on CardsDrawn { seat count cards debt }
        ... on DebtOwed { seat count }
        ... on PlayerSkipped { seat }
        ... on DirectionReversed { direction }
        ... on TurnPassed { seat drew }
        ... on RoundScored { scored: result { ...ScoredRoundFields } }
        ... on CardsDealt { cardCounts leader }
        ... on RoundPlayed { played: result { ...TrumpsRoundFields } }
      }
    }
  }`,
  [GameFields, TalkFields, ScoredRoundFields, TrumpsRoundFields],
);

export type Update = ResultOf<typeof GameUpdated>["gameUpdated"];
export type Game = Update["game"];
export type GameEvent = Update["events"][number];
export type Seat = Game["seats"][number];
export type ScoredRound = ResultOf<typeof ScoredRoundFields>;
export type TrumpsRound = ResultOf<typeof TrumpsRoundFields>;

export const nameAt = (game: Game, seat: number | null) => game.seats[seat ?? -1]?.name ?? "";

/** As in "You win" and "Ada wins". */
export const does = (game: Game, seat: number, verb: string) =>
  seat === game.mySeat ? `You ${verb}` : `${nameAt(game, seat)} ${verb}s`;

export const canMove = (game: Game) => game.legalMoves.length > 0;

/** Whether several guests are at the table, and not just one with the server's bots. */
export const hasCompany = ({ seats }: { seats: Pick<Seat, "level">[] }) =>
  seats.filter((seat) => seat.level === null).length > 1;

/** The seats that are neither taken nor kept for someone of the game before. */
export const freeSeats = (game: { seatCount: number; seats: unknown[]; awaited: unknown[] }) =>
  game.seatCount - game.seats.length - game.awaited.length;

/** The names of the people for whom a rematch waits. */
export const awaitedPeople = (game: Game) => game.awaited.filter(({ level }) => !level).map(({ name }) => name);
