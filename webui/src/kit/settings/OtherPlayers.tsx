import { type ReactNode, useMemo } from "react";
import { Provider, useQuery } from "urql";
import { type Guest, playAs, useGuest, useOtherGuests } from "../../api/guest";
import { isUnknown, Who } from "../../api/identity";
import { clientOf } from "../../api/request";
import { Button } from "../ui/Button";

type Choose = (guest: Guest) => void;

/** Whatever is inside asks as this guest. */
export function AsGuest({ guest, children }: { guest: Guest; children: ReactNode }) {
  const client = useMemo(() => clientOf(guest), [guest]);
  return <Provider value={client}>{children}</Provider>;
}

function OtherPlayer({ guest, onChoose }: { guest: Guest; onChoose: Choose }) {
  const [{ error }] = useQuery({ query: Who });
  return isUnknown(error) ? (
    <p className="soft">
      <Trans>This server does not know an earlier {guest.name}, who is kept until it does.</Trans>
    </p>
  ) : (
    <Button onClick={() => onChoose(guest)}>
      <span>
        <Trans>Play as {guest.name}</Trans>
      </span>
    </Button>
  );
}

/** The way to every other player that this browser has been. */
export function OtherPlayers({ onChoose = playAs }: { onChoose?: Choose }) {
  const guest = useGuest();
  const others = useOtherGuests();
  if (others.length === 0) return null;
  return (
    <section className="stack" aria-label={t`This browser’s players`}>
      <p>
        {guest ? <Trans>This tab plays as {guest.name}.</Trans> : t`This tab plays as nobody.`}{" "}
        {t`Each player keeps their seats and history.`}
      </p>
      <div className="row buttons">
        {others.map((other) => (
          <AsGuest key={other.token} guest={other}>
            <OtherPlayer guest={other} onChoose={onChoose} />
          </AsGuest>
        ))}
      </div>
    </section>
  );
}
