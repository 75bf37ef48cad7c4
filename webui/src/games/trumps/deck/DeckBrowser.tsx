import { type CombinedError, useQuery } from "urql";
import { explain } from "../../../api/errors";
import { graphql } from "../../../api/graphql";
import { ReportButton } from "../../../kit/report/ReportButton";
import { ButtonLink } from "../../../kit/ui/Button";
import { Loading, Notice } from "../../../kit/ui/Notice";
import { CardGallery } from "./CardGallery";
import { CategoryTable } from "./CategoryTable";
import { type Deck, DeckFields, deckPath, SavedDeckQuery } from "./deck";

const GameDeckQuery = graphql(
  `query GameDeck($id: ID!) { game(id: $id) { rules { __typename ... on TopTrumpsRules { deck { ...DeckFields } } } } }`,
  [DeckFields],
);

function DeckContents({ deck, fetching, error }: { deck?: Deck; fetching: boolean; error?: CombinedError }) {
  if (fetching) return <Loading />;
  if (!deck) return <Notice tone="danger">{error ? explain(error) : t`This deck is no longer here.`}</Notice>;
  return (
    <>
      <CategoryTable deck={deck} />
      <CardGallery deck={deck} />
    </>
  );
}

/** Every card of a game's deck. The table shows it inside a wide Dialog. */
export function DeckBrowser({ gameId }: { gameId: string }) {
  const [{ data, fetching, error }] = useQuery({ query: GameDeckQuery, variables: { id: gameId } });
  const rules = data?.game?.rules;
  const deck = rules?.__typename === "TopTrumpsRules" ? rules.deck : undefined;
  return (
    <>
      <DeckContents deck={deck} fetching={fetching} error={error} />
      {deck && <ReportButton deckName={deck.title} of={{ gameId }} />}
    </>
  );
}

/** Every card of a deck on offer. */
export function DeckPeek({ id }: { id: string }) {
  const [{ data, fetching, error }] = useQuery({ query: SavedDeckQuery, variables: { id } });
  return (
    <>
      {data?.deck && (
        <div>
          <ButtonLink href={deckPath(id)}>
            {data.deck.origin === "MINE" ? t`Share, download or remove` : t`Share or download`}
          </ButtonLink>
        </div>
      )}
      <DeckContents deck={data?.deck?.deck} fetching={fetching} error={error} />
    </>
  );
}
