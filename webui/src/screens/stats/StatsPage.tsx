import "./StatsPage.css";
import { i18n } from "@lingui/core";
import { use } from "react";
import { useQuery } from "urql";
import { useSearchParams } from "wouter";
import type { GameKind } from "../../api/graphql";
import { useGuest } from "../../api/guest";
import { PlayingCard } from "../../kit/cards/PlayingCard";
import { Games, slugOf } from "../../kit/games";
import { Page } from "../../kit/page/Page";
import { ButtonLink } from "../../kit/ui/Button";
import { Failure } from "../../kit/ui/Failure";
import { Choice } from "../../kit/ui/fields";
import { Loading } from "../../kit/ui/Notice";
import { GameCharts } from "./GameCharts";
import { History } from "./History";
import { RatingChart } from "./RatingChart";
import { type Stats, statsQuery } from "./stats";

function Totals({ title, stats }: { title: string; stats: Stats }) {
  const figures = [
    [t`Games played`, stats.gamesPlayed],
    [t`Human wins`, stats.humanWins],
    [t`Computer wins`, stats.computerWins],
    [t`Average draws`, stats.averageDraws],
    [t`Most rounds`, stats.mostRounds],
  ] as const;
  return (
    <section className="totals felt" aria-label={title}>
      <h2>{title}</h2>
      <dl>
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{i18n.number(value, { maximumFractionDigits: 2 })}</dd>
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
      <p className="soft">{t`Finish one, and its figures, your rating and its replay will be here.`}</p>
      <ButtonLink href="/" look="primary">
        {t`Play the first game`}
      </ButtonLink>
    </section>
  );
}

function Overview({ stats }: { stats: Record<GameKind, Stats> }) {
  const [search, setSearch] = useSearchParams();
  const guest = useGuest();
  const games = use(Games);
  const busiest = games.reduce((most, game) =>
    stats[game.kind].gamesPlayed > stats[most.kind].gamesPlayed ? game : most,
  );
  const { kind, title } = games.find((game) => slugOf(game.kind) === search.get("game")) ?? busiest;
  const played = stats[busiest.kind].gamesPlayed > 0;

  return (
    <>
      {!played && <Invitation title={t`No games yet`} />}
      <div className="stats-grid">
        {games.map((game) => (
          <Totals key={game.kind} title={game.title} stats={stats[game.kind]} />
        ))}
      </div>
      <p className="stats-note soft">
        {t`Over every finished game on this server that was not rigged.`}{" "}
        {games.flatMap((game) => game.statsNote ?? []).join(" ")}
      </p>
      {played && (
        <>
          <Choice
            label={t`A closer look at`}
            value={kind}
            options={games.map((game) => ({ value: game.kind, label: game.title }))}
            onChange={(chosen) => setSearch({ ...Object.fromEntries(search), game: slugOf(chosen) }, { replace: true })}
          />
          {stats[kind].gamesPlayed > 0 ? (
            <div className="stats-grid">
              <GameCharts stats={stats[kind]} />
              <RatingChart key={kind} kind={kind} />
            </div>
          ) : (
            <Invitation title={t`No games of ${title} yet`} />
          )}
        </>
      )}
      {guest && <History key={guest.key} />}
    </>
  );
}

export function StatsPage() {
  const [{ data, error, fetching }, retry] = useQuery({ query: statsQuery(use(Games)) });
  return (
    <Page title={t`Statistics`}>
      <h1>{t`Statistics`}</h1>
      {data ? <Overview stats={data} /> : fetching ? <Loading /> : <Failure error={error} onRetry={retry} />}
    </Page>
  );
}
