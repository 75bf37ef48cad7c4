import { gql } from "urql";
import { type GameKind, graphql, type ResultOf } from "../../api/graphql";

const StatsFields = graphql(`
  fragment StatsFields on Stats {
    gamesPlayed humanWins computerWins averageDraws mostRounds
    lengths { from to games }
    days { day games }
  }
`);

export type Stats = ResultOf<typeof StatsFields>;

/** Every game's statistics in one request, each under the name of its kind. */
export const statsQuery = (games: { kind: GameKind }[]) => gql<Record<GameKind, Stats>>`
  query Stats { ${games.map(({ kind }) => `${kind}: stats(kind: ${kind}) { ...StatsFields }`).join(" ")} }
  ${StatsFields}
`;
