import { ButtonLink } from "../../../kit/ui/Button";
import { Panel } from "../Panel";
import type { Room } from "../room";

/** The way from a room's page to the deck that its members are making. */
export function SharedDeckPanel({ room: { id, me, sharedDeck } }: { room: Room }) {
  if (!sharedDeck && !me.organiser) return null;
  return (
    <Panel title={t`Make a deck together`}>
      <p className="soft">
        {sharedDeck ? (
          <Trans>Everyone can add cards to {sharedDeck.name}.</Trans>
        ) : (
          t`Each member makes cards on their own device, and you approve them.`
        )}
      </p>
      <div className="row">
        <ButtonLink look={sharedDeck ? "primary" : "plain"} href={`/r/${id}/deck`}>
          {sharedDeck ? (me.organiser ? t`See the cards` : t`Make a card`) : t`Start a deck`}
        </ButtonLink>
      </div>
    </Panel>
  );
}
