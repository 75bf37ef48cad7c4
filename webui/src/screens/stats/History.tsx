import "../../kit/charts/figures.css";
import { i18n } from "@lingui/core";
import { Crown } from "lucide-react";
import { useRef } from "react";
import { useQuery } from "urql";
import { useSearchParams } from "wouter";
import { graphql, type ResultOf } from "../../api/graphql";
import { useHome } from "../../kit/games";
import { Button, ButtonLink } from "../../kit/ui/Button";
import { Failure } from "../../kit/ui/Failure";
import { type Column, Sheet } from "../../kit/ui/Sheet";

const PastGameFields = graphql(`
  fragment PastGameFields on PastGame {
    id kind status pruned finishedAt rigged rounds draws mySeat
    players { name bot left won score roundsWon }
  }
`);

const HistoryQuery = graphql(
  `query History($before: String) { me { history(before: $before, first: 6) { games { ...PastGameFields } next } } }`,
  [PastGameFields],
);

type Game = ResultOf<typeof PastGameFields>;
type Player = Game["players"][number];

function outcome({ status, players, mySeat }: Game): string {
  const winners = players.filter((player) => player.won).length;
  if (players[mySeat]?.left) return t`You left`;
  if (status === "ABANDONED") return t`Abandoned`;
  if (players[mySeat]?.won) return winners > 1 ? t`You shared the win` : t`You won`;
  return winners > 0 ? t`You lost` : t`Nobody won`;
}

function captionOf({ status, rigged, ...game }: Game) {
  const rounds = plural(game.rounds, { one: "# round", other: "# rounds" });
  const draws = plural(game.draws, { one: "# draw", other: "# draws" });
  const length =
    status === "PLAYING"
      ? t({ message: `${rounds}, ${draws} so far. The others play on`, comment: "As in “3 rounds, 1 draw”." })
      : `${rounds}, ${draws}`;
  const unfinished = status === "ABANDONED" && t`It was never finished, so it has no replay`;
  const pruned = game.pruned && t`Its moves are no longer kept, so it has no replay`;
  return [length, unfinished, pruned, rigged && t`Rigged, so not counted`].filter(Boolean).join(". ");
}

function PastGame({ game }: { game: Game }) {
  const when = i18n.date(game.finishedAt, { dateStyle: "medium", timeStyle: "short" });
  const { title, scoreHeading } = useHome(game.kind);
  const nameOf = ({ name, left, bot, won }: Player, seat: number) => (
    <>
      <bdi>{name}</bdi>{" "}
      <small className="soft">
        {seat === game.mySeat
          ? t`you`
          : left
            ? t({ message: "left", comment: "Of a player who has left." })
            : bot && t`bot`}
      </small>{" "}
      {won && <Crown role="img" aria-label={t`winner`} />}
    </>
  );
  const columns: Column<Player>[] = [
    [t`Player`, nameOf],
    [t`Rounds won`, ({ roundsWon }) => roundsWon],
  ];
  if (scoreHeading) columns.push([scoreHeading, ({ score }) => score]);
  return (
    <li className="past-game panel">
      <div className="past-game-head">
        <div>
          <h3>{outcome(game)}</h3>
          <p className="soft">
            {title} · <time dateTime={game.finishedAt}>{when}</time>
          </p>
        </div>
        {game.status === "FINISHED" && !game.pruned && (
          <ButtonLink href={`/g/${game.id}/replay`}>
            <Trans>
              Replay<span className="visually-hidden"> the game of {when}</span>
            </Trans>
          </ButtonLink>
        )}
      </div>
      <Sheet className="figures" caption={captionOf(game)} rows={game.players} columns={columns} />
    </li>
  );
}

/** The games of any kind that are over for the guest, a page at a time. */
export function History() {
  const heading = useRef<HTMLHeadingElement>(null);
  // The address holds the way to this page of games, for Back from a replay.
  const [search, setSearch] = useSearchParams();
  const cursors = search.get("before")?.split(",") ?? [];
  const [{ data, error, fetching }, retry] = useQuery({ query: HistoryQuery, variables: { before: cursors.at(-1) } });
  const { games = [], next = null } = data?.me?.history ?? {};
  if (games.length === 0 && cursors.length === 0 && !error) return null;

  function turnTo(page: string[]) {
    const address = new URLSearchParams(search);
    if (page.length > 0) address.set("before", page.join(","));
    else address.delete("before");
    setSearch(address, { replace: true });
    heading.current?.focus();
  }

  return (
    <section className="stack" aria-label={t`Your games`}>
      <h2 ref={heading} tabIndex={-1}>
        {t`Your games`}
      </h2>
      <Failure error={!fetching && error} onRetry={retry} />
      <ol className="past-games plain-list" aria-busy={fetching}>
        {games.map((game) => (
          <PastGame key={game.id} game={game} />
        ))}
      </ol>
      {(next || cursors.length > 0) && (
        <nav className="pager row" aria-label={t`Pages of your games`}>
          <Button disabled={cursors.length === 0} onClick={() => turnTo(cursors.slice(0, -1))}>
            {t`Newer`}
          </Button>
          <span role="status">{t`Page ${cursors.length + 1}`}</span>
          <Button disabled={!next || fetching} onClick={() => next && turnTo([...cursors, next])}>
            {t`Older`}
          </Button>
        </nav>
      )}
    </section>
  );
}
