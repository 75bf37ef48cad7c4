import { i18n } from "@lingui/core";
import { useMemo } from "react";
import { useQuery } from "urql";
import { explain } from "../../api/errors";
import { graphql } from "../../api/graphql";
import { DeadEnd } from "../../kit/page/DeadEnd";
import { Page } from "../../kit/page/Page";
import { WayBack } from "../../kit/page/WayBack";
import { type ReplayPart, ReplayParts, ReplayQuery, worthRetrying } from "../../kit/replay/replay";
import { Button, ButtonLink } from "../../kit/ui/Button";
import { Loading } from "../../kit/ui/Notice";
import { Usher } from "../rooms/Usher";
import { FileReplay } from "./FileReplay";
import { ReplayView } from "./ReplayView";

const SeatQuery = graphql(`query ReplaySeat($gameId: ID!) { game(id: $gameId) { mySeat room { id name } } }`);

function GameReplay({ gameId }: { gameId: string }) {
  const source = useMemo(() => ({ gameId }), [gameId]);
  const [{ data, error, fetching }, askAgain] = useQuery({ query: ReplayQuery, variables: source });
  const [seat, askSeatAgain] = useQuery({ query: SeatQuery, variables: source });

  const room = seat.data?.game?.room;

  function retry() {
    askAgain();
    askSeatAgain();
  }

  if (error && !fetching) {
    const action = worthRetrying(error) ? (
      <Button onClick={retry}>{t`Try again`}</Button>
    ) : (
      seat.data?.game && <ButtonLink href={`/g/${gameId}`}>{t`Go to the table`}</ButtonLink>
    );
    return (
      <DeadEnd title={t`There is no replay to show`} action={action}>
        {explain(error)}
      </DeadEnd>
    );
  }
  return (
    <Page title={t`Replay`}>
      {room && (
        <>
          <WayBack room={room} />
          <Usher roomId={room.id} />
        </>
      )}
      {data && !seat.fetching ? (
        <ReplayView key={i18n.locale} source={source} replay={data.replay} mySeat={seat.data?.game?.mySeat ?? 0} />
      ) : (
        <Loading />
      )}
    </Page>
  );
}

/** The replay of a game on this server, or without gameId of a record file. */
export function ReplayPage({ gameId, parts }: { gameId?: string; parts: ReplayPart[] }) {
  return <ReplayParts value={parts}>{gameId ? <GameReplay gameId={gameId} /> : <FileReplay />}</ReplayParts>;
}
