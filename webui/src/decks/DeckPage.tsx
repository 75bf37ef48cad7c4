import { Page } from "../shell/Page";

export function DeckPage({ id }: { id: string }) {
  return (
    <Page title="Deck">
      <h1>Deck {id}</h1>
    </Page>
  );
}
