import { useQuery } from "urql";
import { type GameKind, graphql } from "../../api/graphql";
import { listOf } from "../../api/language";
import { LineChart } from "../../kit/charts/LineChart";
import { useHome } from "../../kit/games";
import { Failure } from "../../kit/ui/Failure";
import { Loading } from "../../kit/ui/Notice";
import { botName } from "../../kit/ui/words";

const RatingQuery = graphql(`
  query Rating($kind: GameKind!) {
    me { rating(kind: $kind) { value deviation games points { value } bots { level value } } }
  }
`);

const whatIsRated = () =>
  t`A game with a hint, or largely played for you, can lower it and never raises it. Leaving in mid-game counts as a loss.`;

const anchorOf = (rating: number) => ({
  EASY: t`easy bot ${rating}`,
  MEDIUM: t`medium bot ${rating}`,
  HARD: t`hard bot ${rating}`,
});

export function RatingChart({ kind }: { kind: GameKind }) {
  const [{ data, error, fetching }, retry] = useQuery({ query: RatingQuery, variables: { kind } });
  const { title } = useHome(kind);
  const rating = data?.me?.rating;
  if (fetching) return <Loading />;
  if (!rating?.games) {
    return (
      <section className="panel stack">
        <h2>{t`Your rating`}</h2>
        {error ? (
          <Failure error={error} onRetry={retry} />
        ) : (
          <p className="soft">
            {t`Finish a game of ${title} to get a rating, and see how you compare with the bots.`} {whatIsRated()}
          </p>
        )}
      </section>
    );
  }

  const firstGame = rating.games - rating.points.length + 1;
  const levels = rating.bots.map((bot) => ({ label: botName(bot.level), value: Math.round(bot.value) }));
  const anchors = listOf(rating.bots.map((bot) => anchorOf(Math.round(bot.value))[bot.level]));
  const deviation = Math.round(rating.deviation);
  const margin = plural(rating.games, {
    one: `Give or take ${deviation}, after # rated game.`,
    other: `Give or take ${deviation}, after # rated games.`,
  });
  return (
    <LineChart
      title={t`Your rating: ${Math.round(rating.value)}`}
      summary={[margin, t`To compare: ${anchors}.`, whatIsRated()].join(" ")}
      heading={t({ message: "Game", comment: "Heads a column of game numbers." })}
      lines={[t`Rating`]}
      points={rating.points.map(({ value }, i) => ({ x: i, label: `${firstGame + i}`, values: [Math.round(value)] }))}
      levels={levels}
    />
  );
}
