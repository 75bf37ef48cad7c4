import { type ReactNode, useMemo } from "react";
import { Provider, useQuery } from "urql";
import { graphql } from "../../api/graphql";
import { type Guest, playAs, useGuest, useOtherGuests } from "../../api/guest";
import { isUnknown } from "../../api/identity";
import { clientOf } from "../../api/request";
import { Button } from "../ui/Button";

const GuestName = graphql(`query GuestName { me { name } }`);

/** Whatever is inside asks as this guest. */
export function AsGuest({ guest, children }: { guest: Guest; children: ReactNode }) {
  const client = useMemo(() => clientOf(guest), [guest]);
  return <Provider value={client}>{children}</Provider>;
}

function OtherPlayer({ guest }: { guest: Guest }) {
  const [{ error }] = useQuery({ query: GuestName });
  return isUnknown(error) ? (
    <p className="soft">
      <Trans>This server does not know an earlier {guest.name}, who is kept until it does.</Trans>
    </p>
  ) : (
    <Button onClick={() => playAs(guest)}>
      <span>
        <Trans>Play as {guest.name}</Trans>
      </span>
    </Button>
  );
}

/** The way to every other player that this browser has been. */
export function OtherPlayers() {
  const guest = useGuest();
  const others = useOtherGuests();
  if (others.length === 0) return null;
  return (
    <section className="stack" aria-label={t`This browser’s players`}>
      <p>
        {guest ? <Trans>This tab plays as {guest.name}.</Trans> : t`This tab plays as nobody.`}{" "}
        {t`Each player keeps their seats and history.`}
      </p>
      <div className="row">
        {others.map((other) => (
          <AsGuest key={other.token} guest={other}>
            <OtherPlayer guest={other} />
          </AsGuest>
        ))}
      </div>
    </section>
  );
}
