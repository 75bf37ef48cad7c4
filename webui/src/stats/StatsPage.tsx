import { Page } from "../shell/Page";

export function StatsPage() {
  return (
    <Page title="Statistics">
      <h1>Statistics</h1>
    </Page>
  );
}
