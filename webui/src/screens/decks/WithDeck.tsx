import type { ComponentType } from "react";
import { useQuery } from "urql";
import { explain } from "../../api/errors";
import { type SavedDeck, SavedDeckQuery } from "../../games/trumps/deck/deck";
import { DeadEnd } from "../../kit/page/DeadEnd";
import { Page } from "../../kit/page/Page";
import { Button, ButtonLink } from "../../kit/ui/Button";
import { Loading } from "../../kit/ui/Notice";

/** Shows a page about a deck once that has loaded, or else says why it has not. */
export function WithDeck({ id, show: Show }: { id: string; show: ComponentType<{ saved: SavedDeck }> }) {
  const [{ data, error }, retry] = useQuery({ query: SavedDeckQuery, variables: { id } });
  if (error) {
    return (
      <DeadEnd title={t`The deck did not load`} action={<Button onClick={() => retry()}>{t`Try again`}</Button>}>
        {explain(error)}
      </DeadEnd>
    );
  }
  if (!data) {
    return (
      <Page title={t`Deck`}>
        <Loading />
      </Page>
    );
  }
  if (!data.deck) {
    return (
      <DeadEnd title={t`There is no such deck`} action={<ButtonLink href="/decks">{t`See the decks`}</ButtonLink>}>
        {t`Its maker may have removed it. Check that the whole link was copied.`}
      </DeadEnd>
    );
  }
  return <Show saved={data.deck} />;
}
