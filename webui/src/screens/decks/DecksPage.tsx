import "./DecksPage.css";
import { Plus } from "lucide-react";
import { useQuery } from "urql";
import { Link } from "wouter";
import { explain } from "../../api/errors";
import { listOf } from "../../api/language";
import { ArtCredit } from "../../games/trumps/deck/ArtCredit";
import { deckPath, type Offer, OffersQuery } from "../../games/trumps/deck/deck";
import { Page } from "../../kit/page/Page";
import { ButtonLink } from "../../kit/ui/Button";
import { Loading, Notice } from "../../kit/ui/Notice";
import { cardCount } from "../../kit/ui/words";
import { DeckCover } from "./DeckCover";

const categoriesOf = ({ categories }: Offer["deck"]) => categories.map(({ title }) => title);

function Shelf({ title, offers }: { title: string; offers: Offer[] }) {
  if (offers.length === 0) return null;
  return (
    <section className="stack" aria-label={title}>
      <h2>{title}</h2>
      <ul className="deck-shelf plain-list">
        {offers.map(({ id, deck }) => (
          <li key={id}>
            <Link href={deckPath(id)} className="panel">
              <DeckCover deck={deck} />
              <div>
                <h3>{deck.title}</h3>
                <p>{cardCount(deck.cardCount)}</p>
                <p className="soft">{listOf(categoriesOf(deck), "unit")}</p>
              </div>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function DecksPage() {
  const [{ data, error, fetching }] = useQuery({ query: OffersQuery });
  const from = (origin: Offer["origin"]) => data?.decks.filter((offer) => offer.origin === origin) ?? [];

  return (
    <Page title={t`Decks`}>
      <div className="decks-head row">
        <div>
          <h1>{t`Decks`}</h1>
          <p className="soft">{t`Play Top Trumps about anything: your pets, your team, the planets.`}</p>
        </div>
        <ButtonLink look="primary" href="/new/deck">
          <Plus /> {t`Add a deck`}
        </ButtonLink>
      </div>
      <Notice tone="danger">{error && explain(error)}</Notice>
      {fetching && <Loading />}
      <Shelf title={t`Your decks`} offers={from("MINE")} />
      <Shelf title={t`From this server`} offers={from("SERVER")} />
      <Shelf title={t`Built in`} offers={from("BUILT_IN")} />
      {data && <ArtCredit />}
    </Page>
  );
}
