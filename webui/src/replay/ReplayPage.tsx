import { Page } from "../shell/Page";

export function ReplayPage({ gameId }: { gameId?: string }) {
  return (
    <Page title="Replay">
      <h1>Replay {gameId}</h1>
    </Page>
  );
}
