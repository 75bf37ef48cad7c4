import "./StatsPage.css";
import { useQuery } from "urql";
import { useSearchParams } from "wouter";
import type { GameKind } from "../../api/graphql";
import { useGuest } from "../../api/guest";
import { PlayingCard } from "../../kit/cards/PlayingCard";
import { Page } from "../../kit/page/Page";
import { ButtonLink } from "../../kit/ui/Button";
import { Failure } from "../../kit/ui/Failure";
import { Choice } from "../../kit/ui/fields";
import { Loading } from "../../kit/ui/Notice";
import { gameNames } from "../../kit/ui/words";
import { GameCharts } from "./GameCharts";
import { History } from "./History";
import { RatingChart } from "./RatingChart";
import { type Stats, StatsQuery } from "./stats";

const kinds: GameKind[] = ["CRAZY_EIGHTS", "TOP_TRUMPS"];
const addressOf = (kind: GameKind) => kind.toLowerCase().replace("_", "-");

function Totals({ kind, stats }: { kind: GameKind; stats: Stats }) {
  const figures = {
    "Games played": stats.gamesPlayed,
    "Human wins": stats.humanWins,
    "Computer wins": stats.computerWins,
    "Average draws": stats.averageDraws,
    "Most rounds": stats.mostRounds,
  };
  return (
    <section className="totals felt" aria-label={gameNames[kind]}>
      <h2>{gameNames[kind]}</h2>
      <dl>
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value.toLocaleString("en", { maximumFractionDigits: 2 })}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Invitation({ title }: { title: string }) {
  return (
    <section className="first-game panel stack">
      <div aria-hidden="true">
        <PlayingCard card="1S" />
        <PlayingCard card="8H" />
        <PlayingCard card="QC" />
      </div>
      <h2>{title}</h2>
      <p className="soft">Finish one, and its figures, your rating and its replay will be here.</p>
      <ButtonLink href="/" look="primary">
        Play the first game
      </ButtonLink>
    </section>
  );
}

function Overview({ stats }: { stats: Record<GameKind, Stats> }) {
  const [search, setSearch] = useSearchParams();
  const guest = useGuest();
  const busiest = stats.TOP_TRUMPS.gamesPlayed > stats.CRAZY_EIGHTS.gamesPlayed ? "TOP_TRUMPS" : "CRAZY_EIGHTS";
  const kind = kinds.find((k) => addressOf(k) === search.get("game")) ?? busiest;
  const played = stats[busiest].gamesPlayed > 0;

  return (
    <>
      {!played && <Invitation title="No games yet" />}
      <div className="stats-grid">
        {kinds.map((k) => (
          <Totals key={k} kind={k} stats={stats[k]} />
        ))}
      </div>
      <p className="stats-note soft">
        Over every finished game on this server that was not rigged. In Crazy Eights, a draw is a round in which nobody
        could go on.
      </p>
      {played && (
        <>
          <Choice
            label="A closer look at"
            value={kind}
            options={kinds.map((value) => ({ value, label: gameNames[value] }))}
            onChange={(chosen) =>
              setSearch({ ...Object.fromEntries(search), game: addressOf(chosen) }, { replace: true })
            }
          />
          {stats[kind].gamesPlayed > 0 ? (
            <div className="stats-grid">
              <GameCharts stats={stats[kind]} />
              <RatingChart key={kind} kind={kind} />
            </div>
          ) : (
            <Invitation title={`No games of ${gameNames[kind]} yet`} />
          )}
        </>
      )}
      {guest && <History key={guest.key} />}
    </>
  );
}

export function StatsPage() {
  const [{ data, error, fetching }, retry] = useQuery({ query: StatsQuery });
  return (
    <Page title="Statistics">
      <h1>Statistics</h1>
      {data ? <Overview stats={data} /> : fetching ? <Loading /> : <Failure error={error} onRetry={retry} />}
    </Page>
  );
}
