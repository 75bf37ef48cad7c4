import { graphql, type ResultOf } from "../../api/graphql";
import { TalkFields } from "./talk";

/** What every table has. A game's own subscription adds its rules, board and hand. */
export const GameFields = graphql(
  `fragment GameFields on Game {
    id kind status version revision commitment rigged seatCount mySeat host turn winners
    summary turnSeconds deadline paused listed hintsAllowed hinted leavingLoses seriesGame rematchId previousId
    invited newRules replacedBy myDeparture inRoom reserved startsAt removed awaited { name level }
    seats { index name speaker bot level left away standIn cardCount score seriesWins sharesDeviceWith }
    legalMoves { notation }
    ending { reason highlight { title parts { text card } } }
  }`,
);

export const EventFields = graphql(
  `fragment EventFields on Event { ...TalkFields ... on PlayerLeft { name removed } }`,
  [TalkFields],
);

export type Game = ResultOf<typeof GameFields> & { board: { __typename: string; round?: number } | null };
export type GameEvent = ResultOf<typeof EventFields>;
export type Update = { sentAt: string; game: Game; events: GameEvent[] };
export type Seat = Game["seats"][number];

/** A game once it is dealt, with the rules, board and hand whose types begin with Name. A spectator has no hand. */
export type Dealt<G extends Record<"rules" | "board" | "hand", unknown>, Name extends string> = Omit<
  G,
  "rules" | "board" | "hand"
> & {
  rules: Extract<G["rules"], { __typename: `${Name}Rules` }>;
  board: Extract<G["board"], { __typename: `${Name}Board` }>;
  hand: Extract<G["hand"], { __typename: `${Name}Hand` }> | null;
};

export const nameAt = (game: Game, seat: number | null) => game.seats[seat ?? -1]?.name ?? "";

export const canMove = (game: Game) => game.legalMoves.length > 0;

/** A seat, as far as it tells who is where. */
export type Whereabouts = Pick<Seat, "level"> & Partial<Pick<Seat, "sharesDeviceWith">>;

/** Whether guests are at the table on several devices, and not just on one with the server's bots. */
export const hasCompany = ({ seats }: { seats: Whereabouts[] }) =>
  seats.filter(({ level, sharesDeviceWith = null }) => level === null && sharesDeviceWith === null).length > 1;

/** The seats that are neither taken nor kept for someone of the game before. */
export const freeSeats = (game: { seatCount: number; seats: unknown[]; awaited: unknown[] }) =>
  game.seatCount - game.seats.length - game.awaited.length;

/** The names of the people for whom a rematch waits. */
export const awaitedPeople = (game: Game) => game.awaited.filter(({ level }) => !level).map(({ name }) => name);
