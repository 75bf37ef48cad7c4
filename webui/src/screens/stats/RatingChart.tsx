import { useQuery } from "urql";
import { type GameKind, graphql } from "../../api/graphql";
import { LineChart } from "../../kit/charts/LineChart";
import { useHome } from "../../kit/games";
import { Failure } from "../../kit/ui/Failure";
import { Loading } from "../../kit/ui/Notice";
import { count, levelNames, listOf } from "../../kit/ui/words";

const RatingQuery = graphql(`
  query Rating($kind: GameKind!) {
    me { rating(kind: $kind) { value deviation games points { value } bots { level value } } }
  }
`);

const whatIsRated =
  "A game with a hint, or largely played for you, can lower it and never raises it. Leaving in mid-game counts as a loss.";

export function RatingChart({ kind }: { kind: GameKind }) {
  const [{ data, error, fetching }, retry] = useQuery({ query: RatingQuery, variables: { kind } });
  const { title } = useHome(kind);
  const rating = data?.me?.rating;
  if (fetching) return <Loading />;
  if (!rating?.games) {
    return (
      <section className="panel stack">
        <h2>Your rating</h2>
        {error ? (
          <Failure error={error} onRetry={retry} />
        ) : (
          <p className="soft">
            Finish a game of {title} to get a rating, and see how you compare with the bots. {whatIsRated}
          </p>
        )}
      </section>
    );
  }

  const firstGame = rating.games - rating.points.length + 1;
  const levels = rating.bots.map((bot) => ({ label: `${levelNames[bot.level]} bot`, value: Math.round(bot.value) }));
  const anchors = listOf(levels.map(({ label, value }) => `${label.toLowerCase()} ${value}`));
  return (
    <LineChart
      title={`Your rating: ${Math.round(rating.value)}`}
      summary={`Give or take ${Math.round(rating.deviation)}, after ${count(rating.games, "rated game")}. To compare: ${anchors}. ${whatIsRated}`}
      heading="Game"
      lines={["Rating"]}
      points={rating.points.map(({ value }, i) => ({ x: i, label: `${firstGame + i}`, values: [Math.round(value)] }))}
      levels={levels}
    />
  );
}
