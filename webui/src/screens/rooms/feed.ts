import { graphql, type ResultOf } from "../../api/graphql";

const MemberFields = graphql(`fragment MemberFields on Member { id name plays organiser muted removed here }`);
const People = graphql(`fragment People on MemberChanges { order changed { ...MemberFields } }`, [MemberFields]);
const Standings = graphql(
  `fragment Standings on StandingChanges { order places changed { member { id name } games wins points } }`,
);
const Tables = graphql(`
  fragment Tables on RoomTableChanges {
    order changed { id kind status summary seatCount rounds winners seats { index name cardCount } awaited { name } }
  }
`);

export const RoomUpdated = graphql(
  `subscription RoomUpdated($id: ID!, $projected: Boolean!) {
    roomUpdated(id: $id, progress: $projected) {
      id name code locked chat season seasonBegan
      me { ...MemberFields }
      sharedDeck { name }
      myTable { id reserved }
      tournament { id kind round rounds final roundOver called finished }
      changes {
        members { ...People }
        organisers { ...People }
        departed { ...People }
        tables { ...Tables }
        progress { ...Tables }
        recentGames { order changed { id kind pruned finishedAt players { name won left } } }
        standings { ...Standings }
        seasonStandings { ...Standings }
        tournamentStandings { ...Standings }
        playing resting deckIds
        houseRules { kind options seats turnSeconds deckId }
      }
    }
  }`,
  [MemberFields, People, Standings, Tables],
);

type Sent = ResultOf<typeof RoomUpdated>["roomUpdated"];
type Changes<Row> = { order: string[] | null; changed: Row[] };

export type Member = ResultOf<typeof MemberFields>;
export type Standing = ResultOf<typeof Standings>["changed"][number] & { place: number };
export type RoomTable = ResultOf<typeof Tables>["changed"][number];
export type Tournament = NonNullable<Sent["tournament"]> & {
  progress: RoomTable[];
  standings: Standing[];
  playing: string[];
  resting: string[];
};
export type Room = Omit<Sent, "changes" | "tournament"> & {
  members: Member[];
  organisers: Member[];
  departed: Member[];
  tables: RoomTable[];
  recentGames: NonNullable<Sent["changes"]["recentGames"]>["changed"];
  standings: Standing[];
  seasonStandings: Standing[];
  deckIds: string[];
  houseRules: NonNullable<Sent["changes"]["houseRules"]>;
  tournament: Tournament | null;
};

function changed<Row>(rows: Row[], changes: Changes<Row> | null, idOf: (row: Row) => string): Row[] {
  if (!changes) return rows;
  const known = new Map([...rows, ...changes.changed].map((row) => [idOf(row), row]));
  return (changes.order ?? rows.map(idOf)).flatMap((id) => known.get(id) ?? []);
}

const listed = <Row extends { id: string }>(rows: Row[] | undefined, changes: Changes<Row> | null) =>
  changed(rows ?? [], changes, ({ id }) => id);

function ranked(before: Standing[] | undefined, changes: ResultOf<typeof Standings> | null): Standing[] {
  const lines = changed<Omit<Standing, "place">>(before ?? [], changes, ({ member }) => member.id);
  return lines.map((line, i) => ({ ...line, place: changes?.places?.[i] ?? before?.[i]?.place ?? 0 }));
}

/** The room after an update. before is what the update before it on the same subscription left. */
export function assembleRoom(before: Room | undefined, { changes, tournament, ...room }: Sent): Room {
  return {
    ...room,
    members: listed(before?.members, changes.members),
    organisers: listed(before?.organisers, changes.organisers),
    departed: listed(before?.departed, changes.departed),
    tables: listed(before?.tables, changes.tables),
    recentGames: listed(before?.recentGames, changes.recentGames),
    standings: ranked(before?.standings, changes.standings),
    seasonStandings: ranked(before?.seasonStandings, changes.seasonStandings),
    deckIds: changes.deckIds ?? before?.deckIds ?? [],
    houseRules: changes.houseRules ?? before?.houseRules ?? [],
    tournament: tournament && {
      ...tournament,
      progress: listed(before?.tournament?.progress, changes.progress),
      standings: ranked(before?.tournament?.standings, changes.tournamentStandings),
      playing: changes.playing ?? before?.tournament?.playing ?? [],
      resting: changes.resting ?? before?.tournament?.resting ?? [],
    },
  };
}
