import { Page } from "../shell/Page";

export function HomePage() {
  return (
    <Page title="Play">
      <h1>Play</h1>
    </Page>
  );
}
