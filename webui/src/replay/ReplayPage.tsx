import { FolderOpen } from "lucide-react";
import { useMemo, useState } from "react";
import { useQuery } from "urql";
import { ask } from "../api/client";
import { explain, unanswered } from "../api/errors";
import { graphql } from "../api/graphql";
import { useAction } from "../api/useAction";
import { DeadEnd } from "../shell/DeadEnd";
import { Page } from "../shell/Page";
import { Button, ButtonLink } from "../ui/Button";
import { FileButton } from "../ui/fields";
import { Loading, Notice } from "../ui/Notice";
import { ReplayView } from "./ReplayView";
import { type Replay, ReplayQuery } from "./replay";

const SeatQuery = graphql(`query ReplaySeat($gameId: ID!) { game(id: $gameId) { mySeat } }`);

/** The server's limit. A larger file is not even read. */
const mostMegabytes = 4;

/** Unlike File.text, FileReader heeds the byte-order mark of UTF-16, which PowerShell writes. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

function GameReplay({ gameId }: { gameId: string }) {
  const source = useMemo(() => ({ gameId }), [gameId]);
  const [{ data, error }, retry] = useQuery({ query: ReplayQuery, variables: source });
  const [seat] = useQuery({ query: SeatQuery, variables: source });
  if (error) {
    const action = unanswered(error) ? (
      <Button onClick={() => retry()}>Try again</Button>
    ) : (
      seat.data?.game && <ButtonLink href={`/g/${gameId}`}>Go to the table</ButtonLink>
    );
    return (
      <DeadEnd title="There is no replay to show" action={action}>
        {explain(error)}
      </DeadEnd>
    );
  }
  return (
    <Page title="Replay">
      {data && !seat.fetching ? (
        <ReplayView source={source} replay={data.replay} mySeat={seat.data?.game?.mySeat ?? 0} />
      ) : (
        <Loading />
      )}
    </Page>
  );
}

function FileReplay() {
  const [opened, setOpened] = useState<{ source: { record: string }; replay: Replay } | null>(null);
  const { run, busy, problem } = useAction();
  const open = (file: File) =>
    run(async () => {
      setOpened(null);
      if (file.size > mostMegabytes * 2 ** 20) throw new Error(`a record may have at most ${mostMegabytes} MB`);
      const source = { record: await textOf(file) };
      setOpened({ source, replay: (await ask(ReplayQuery, source)).replay });
    });

  return (
    <Page title="Open a record" narrow={!opened}>
      {opened ? (
        <ReplayView {...opened} mySeat={0} />
      ) : (
        <div className="stack">
          <h1>Open a record</h1>
          <p className="soft">
            A record is one game in a file, downloaded from a replay. Open it to step through the game with every hand
            showing, hear from the coach and check the shuffle. The server reads it and does not keep it.
          </p>
        </div>
      )}
      <div>
        <FileButton onFile={open}>
          <FolderOpen /> {opened ? "Open another record" : "Choose a record"}
        </FileButton>
      </div>
      <Notice tone="danger">{problem}</Notice>
      {busy && <Loading />}
    </Page>
  );
}

/** The replay of a game on this server, or without gameId of a record file. */
export function ReplayPage({ gameId }: { gameId?: string }) {
  return gameId ? <GameReplay gameId={gameId} /> : <FileReplay />;
}
