import { useId } from "react";
import { useQuery } from "urql";
import { explain } from "../../api/errors";
import { type Guest, playAs, useOtherGuests } from "../../api/guest";
import { isUnknown } from "../../api/identity";
import { partyOf } from "../../api/party";
import { AsGuest } from "../../kit/settings/OtherPlayers";
import { Notice } from "../../kit/ui/Notice";
import { TableList } from "./TableList";
import { MyGames } from "./YourGames";

/** Each costs a request. The settings lead to the rest. */
const newest = 10;

function GamesOf({ guest }: { guest: Guest }) {
  const [{ data, error }] = useQuery({ query: MyGames });
  const titleId = useId();
  if (error && !isUnknown(error)) return <Notice tone="danger">{t`${guest.name}’s games: ${explain(error)}`}</Notice>;
  // A game that several share is listed once: as the tab's own, or else as its first player's.
  const games = data?.me?.games.filter(({ id }) => {
    const party = partyOf(id, guest);
    return !party || (!partyOf(id) && party.guests[0]?.key === guest.key);
  });
  if (!games?.length) return null;
  return (
    <section className="panel stack" aria-labelledby={titleId}>
      <h2 id={titleId}>
        <Trans>{guest.name}’s games</Trans>
      </h2>
      <div onClickCapture={() => playAs(guest)}>
        <TableList tables={games} />
      </div>
    </section>
  );
}

/** The games of the other players that this browser has been. Opening one makes the tab that player. */
export function OthersGames() {
  return useOtherGuests()
    .slice(-newest)
    .map((guest) => (
      <AsGuest key={guest.token} guest={guest}>
        <GamesOf guest={guest} />
      </AsGuest>
    ));
}
