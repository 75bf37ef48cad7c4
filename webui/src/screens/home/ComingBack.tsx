import { useQuery } from "urql";
import { graphql } from "../../api/graphql";
import { type Guest, useGuest } from "../../api/guest";
import { stored, useStored } from "../../api/stored";
import { Button, ButtonLink } from "../../kit/ui/Button";

const AtStake = graphql(`
  query AtStake { me { recoveryCodeMadeAt rooms { id } history(first: 3) { games { id } } } decks { origin } }
`);

/** The keys of the guests who have answered the offer. */
const answered = stored<string[]>("recoveryOffered", []);

/** Offers a recovery code to a player with something to lose, until they answer. */
function RecoveryOffer({ guest }: { guest: Guest }) {
  const done = useStored(answered).includes(guest.key);
  const [{ data }] = useQuery({ query: AtStake, pause: done });
  if (done || !data?.me || data.me.recoveryCodeMadeAt) return null;
  const { history, rooms } = data.me;
  if (history.games.length < 3 && rooms.length === 0 && !data.decks.some(({ origin }) => origin === "MINE"))
    return null;

  const answer = () => answered.set([...answered.get(), guest.key]);
  return (
    <section className="panel stack" aria-labelledby="keep">
      <h2 id="keep">{t`Keep what you have played`}</h2>
      <p className="soft">{t`A recovery code brings back your history, rating, decks and rooms if you lose this device.`}</p>
      <div className="row">
        <ButtonLink href="/you" onClick={answer}>{t`Get a recovery code`}</ButtonLink>
        <Button look="quiet" onClick={answer}>{t`No, thanks`}</Button>
      </div>
    </section>
  );
}

/** The way back for a player who is not here, or the means to it for one who is. */
export function ComingBack() {
  const guest = useGuest();
  if (guest) return <RecoveryOffer guest={guest} />;
  return (
    <div className="home-more">
      <ButtonLink href="/code">{t`Played before? Sign in with a code`}</ButtonLink>
    </div>
  );
}
