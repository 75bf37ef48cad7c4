import { UserPlus } from "lucide-react";
import { useState } from "react";
import { createGuest } from "../api/client";
import { setTabGuest, useGuestSetAside } from "../api/guest";
import { type Game, nameAt } from "../game/game";
import { sitDown } from "../setup/seating";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { JoinForm } from "./JoinForm";

/** Gives this tab a guest of its own, so that one browser can be several players. */
export function AnotherPlayer({ game }: { game: Game }) {
  const [open, setOpen] = useState(false);
  const alreadyAnother = useGuestSetAside() !== null;
  const newTab = (words: string) => (
    <a href={`g/${game.id}`} target="_blank" rel="noopener">
      {words}
    </a>
  );

  async function join(name: string) {
    setTabGuest(await createGuest(name));
    await sitDown(game);
    setOpen(false);
  }

  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <UserPlus /> Join as another player
      </Button>
      {open && (
        <Dialog title="Join as another player" onClose={() => setOpen(false)}>
          {alreadyAnother ? (
            <p>
              Only this tab can play as {nameAt(game, game.mySeat)}. For one more player,{" "}
              {newTab("open the table in a new tab")} and join there.
            </p>
          ) : (
            <>
              <p className="soft">
                This tab becomes a new player. {nameAt(game, game.mySeat)} plays on in {newTab("any other tab")}.
              </p>
              <JoinForm initialName="" action="Take a seat" onJoin={join} />
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
