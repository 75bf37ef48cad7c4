import { Play, Users } from "lucide-react";
import { useLocation } from "wouter";
import { codeOf } from "../../api/errors";
import { passphrase } from "../../api/server";
import { useAction } from "../../api/useAction";
import { openTable } from "../../kit/setup/seating";
import { againstBots, newGameOf, rememberSetup, setupPaths, useSetup, withFriends } from "../../kit/setup/setup";
import { Button, ButtonLink } from "../../kit/ui/Button";
import { Notice } from "../../kit/ui/Notice";

/** Starts a game with a deck, under the house rules that the player last chose. */
export function PlayDeck({ id, cardCount }: { id: string; cardCount: number }) {
  const [, navigate] = useLocation();
  const setup = useSetup("TOP_TRUMPS");
  const { run, busy, problem } = useAction();
  const setupPath = `${setupPaths.TOP_TRUMPS}?deck=${encodeURIComponent(id)}`;

  async function playBots() {
    const seats = Math.min(setup.seats, cardCount);
    try {
      navigate(await openTable(newGameOf("TOP_TRUMPS", { ...setup, seats, deckId: id }), seats - 1, setup.level));
    } catch (error) {
      // The server wants its passphrase, which the set-up page asks for.
      if (codeOf(error) !== "FORBIDDEN") throw error;
      passphrase.set("");
      rememberSetup("TOP_TRUMPS", againstBots(seats));
      navigate(setupPath);
    }
  }

  return (
    <>
      <div className="row">
        <Button look="gold" aria-busy={busy} onClick={() => run(playBots)}>
          <Play /> Play against bots
        </Button>
        <ButtonLink look="quiet" href={setupPath} onClick={() => rememberSetup("TOP_TRUMPS", withFriends(setup))}>
          <Users /> Set up with friends
        </ButtonLink>
      </div>
      <Notice tone="danger">{problem}</Notice>
    </>
  );
}
