import { Page } from "../shell/Page";

export function DecksPage() {
  return (
    <Page title="Decks">
      <h1>Decks</h1>
    </Page>
  );
}
