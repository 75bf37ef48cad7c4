import { Smartphone } from "lucide-react";
import { useState } from "react";
import { unanswered } from "../../api/errors";
import { currentGuest } from "../../api/guest";
import { keepParty, partyOf } from "../../api/party";
import { randomHex } from "../../api/random";
import { useAction } from "../../api/useAction";
import type { Game } from "../../kit/live/game";
import { useLive } from "../../kit/live/live";
import { playerNamed } from "../../kit/setup/people";
import { sitTogether } from "../../kit/setup/seating";
import { Button } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { Notice } from "../../kit/ui/Notice";
import { KnownNames } from "../setup/KnownNames";
import { JoinForm } from "./JoinForm";

/** Seats one more person, who takes turns with this device. */
export function AddSharer({ game }: { game: Game }) {
  const { sharing } = useLive();
  const [open, setOpen] = useState(false);
  const { run, problem } = useAction();

  async function add(name: string) {
    const guest = await playerNamed(name);
    const here = sharing?.sharers.map(({ guest }) => guest) ?? [currentGuest() ?? []].flat();
    if (here.some(({ key }) => key === guest.key)) throw new Error(t`${guest.name} has a seat already`);
    const device = partyOf(game.id)?.device ?? randomHex();
    try {
      await sitTogether(game, { device, guests: [...here, guest] });
    } catch (error) {
      // Without an answer, they may have the seat.
      if (!unanswered(error)) keepParty(game.id, { device, guests: here });
      throw error;
    }
    setOpen(false);
  }

  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Smartphone /> {t`Add someone on this device`}
      </Button>
      {open && (
        <Dialog title={t`Add someone on this device`} onClose={() => setOpen(false)}>
          <p className="soft">{t`You pass it round, and a cover hides the cards between turns.`}</p>
          <JoinForm initialName="" label={t`Their name`} action={t`Take a seat`} onJoin={add} />
          <div className="row">
            <KnownNames taken={game.seats.map(({ name }) => name)} onPick={(name) => run(() => add(name))} />
          </div>
          <Notice tone="danger">{problem}</Notice>
        </Dialog>
      )}
    </>
  );
}
