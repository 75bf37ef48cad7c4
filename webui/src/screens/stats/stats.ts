import { graphql, type ResultOf } from "../../api/graphql";

const StatsFields = graphql(`
  fragment StatsFields on Stats {
    gamesPlayed humanWins computerWins averageDraws mostRounds
    lengths { from to games }
    days { day games }
  }
`);

export type Stats = ResultOf<typeof StatsFields>;

export const StatsQuery = graphql(
  `query Stats {
    CRAZY_EIGHTS: stats(kind: CRAZY_EIGHTS) { ...StatsFields }
    TOP_TRUMPS: stats(kind: TOP_TRUMPS) { ...StatsFields }
  }`,
  [StatsFields],
);
