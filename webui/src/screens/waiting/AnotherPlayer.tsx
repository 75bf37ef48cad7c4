import { UserPlus } from "lucide-react";
import { useRef, useState } from "react";
import { type Guest, playAs, playsAsAnother, useGuest } from "../../api/guest";
import { createGuest } from "../../api/identity";
import { type Game, nameAt } from "../../kit/live/game";
import { OtherPlayers } from "../../kit/settings/OtherPlayers";
import { sitDown } from "../../kit/setup/seating";
import { Button } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { JoinForm } from "./JoinForm";

/** Gives this tab a guest of its own, so that one browser can be several players. */
export function AnotherPlayer({ game }: { game: Game }) {
  const me = useGuest()?.key;
  const [openFor, setOpenFor] = useState<string | null>();
  if (openFor && openFor !== me) setOpenFor(null);
  // A second try is the same guest's, whose first may have taken a seat.
  const newcomer = useRef<Guest>(null);

  const name = nameAt(game, game.mySeat);

  async function join(name: string) {
    if (newcomer.current?.name !== name) newcomer.current = await createGuest(name);
    // The tab changes hands last, so that this form is still there to show a failure.
    await sitDown(game, newcomer.current);
    playAs(newcomer.current);
    newcomer.current = null;
  }

  return (
    <>
      <Button onClick={() => setOpenFor(me)}>
        <UserPlus /> {t`Join as another player`}
      </Button>
      {openFor && (
        <Dialog title={t`Join as another player`} onClose={() => setOpenFor(null)}>
          <p className="soft">
            {t`This tab becomes a new player.`}{" "}
            {playsAsAnother() ? (
              <Trans>
                {name} plays on in{" "}
                <a href={`g/${game.id}`} target="_blank" rel="noopener">
                  any other tab
                </a>
                , once chosen in its settings.
              </Trans>
            ) : (
              <Trans>
                {name} plays on in{" "}
                <a href={`g/${game.id}`} target="_blank" rel="noopener">
                  any other tab
                </a>
                .
              </Trans>
            )}
          </p>
          <JoinForm initialName="" action={t`Take a seat`} onJoin={join} />
          <OtherPlayers />
        </Dialog>
      )}
    </>
  );
}
