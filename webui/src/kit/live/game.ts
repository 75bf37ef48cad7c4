import type { SentencePart } from "../../api/errors";
import { graphql, type ResultOf } from "../../api/graphql";
import { TalkFields } from "./talk";

// What every table has, in the parts that the server sends only when they change. A game's own subscription adds its
// rules, board and hand to them.
export const SetupFields = graphql(
  `fragment SetupFields on Game { id kind commitment rigged summary turnSeconds inRoom reserved }`,
);
export const TableFields = graphql(
  `fragment TableFields on Game {
    status seatCount mySeat host winners paused listed hintsAllowed hinted leavingLoses seriesGame rematchId previousId
    invited newRules replacedBy myDeparture startsAt removed awaited { name level }
    seats { index name speaker bot level left away standIn cardCount score seriesWins sharesDeviceWith }
    ending { reason highlight { title parts { text card } } }
  }`,
);
export const OwnFields = graphql(`fragment OwnFields on Game { legalMoves { notation } }`);
export const PlayFields = graphql(`fragment PlayFields on Game { version revision turn deadline cardCounts scores }`);

/** A game adds the sentence's parts, with their cards if it has playing cards. */
export const EventFields = graphql(
  `fragment EventFields on Event { ...TalkFields ... on PlayerLeft { name removed } }`,
  [TalkFields],
);

type Play = ResultOf<typeof PlayFields>;
type Lasting = ResultOf<typeof SetupFields> & ResultOf<typeof TableFields> & ResultOf<typeof OwnFields>;

export type Game = Lasting &
  Omit<Play, "cardCounts" | "scores"> & { board: { __typename: string; round?: number } | null };
export type GameEvent = ResultOf<typeof EventFields> & { parts: SentencePart[] };
export type Update = { sentAt: string; game: Game; events: GameEvent[] };
export type Seat = Game["seats"][number];

/** An update as it arrives, without the parts that are as they were. */
export type Sent = Omit<Update, "game"> & {
  setup: ResultOf<typeof SetupFields> | null;
  table: (ResultOf<typeof TableFields> & { board: { __typename: string } | null }) | null;
  own: ResultOf<typeof OwnFields> | null;
  game: Play & { board: object | null };
};

type Member<Union, Name> = Extract<NonNullable<Union>, { __typename?: Name }>;
type Together<S extends Sent> = NonNullable<S["setup"] & S["table"] & S["own"]>;
type Field<S extends Sent, Key> = Together<S>[Key & keyof Together<S>];

/** A game once it is dealt, with the rules, board and hand whose types begin with Name. A spectator has no hand. */
export type Dealt<S extends Sent, Name extends string> = Omit<Together<S>, "rules" | "board" | "hand"> &
  Omit<Play, "cardCounts" | "scores"> & {
    rules: Member<Field<S, "rules">, `${Name}Rules`>;
    board: Member<Field<S, "board">, `${Name}Board`> & Member<S["game"]["board"], `${Name}Board`>;
    hand: Member<Field<S, "hand">, `${Name}Hand`> | null;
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
