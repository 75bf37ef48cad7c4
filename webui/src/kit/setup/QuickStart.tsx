import { Play, Users } from "lucide-react";
import { useLocation } from "wouter";
import { codeOf } from "../../api/errors";
import type { GameKind } from "../../api/graphql";
import { passphrase } from "../../api/server";
import type { useAction } from "../../api/useAction";
import { Button, ButtonLink } from "../ui/Button";
import { openTable } from "./seating";
import { againstBots, newGameOf, rememberSetup, setupPath, useChosen, useSetup, withFriends } from "./setup";

type Props = {
  kind: GameKind;
  /** Takes the place of the deck last chosen, with as many seats as it has cards for. */
  deck?: { deckId: string; seats: number };
  action: ReturnType<typeof useAction>;
};

/** Starts a game against bots under the house rules last chosen, or leads to the set-up of one with friends. */
export function QuickStart({ kind, deck, action: { run, busy } }: Props) {
  const [, navigate] = useLocation();
  const chosen = useChosen(kind);
  const setup = useSetup(kind);
  const path = setupPath(kind) + (deck ? `?deck=${encodeURIComponent(deck.deckId)}` : "");

  async function playBots() {
    try {
      navigate(await openTable(newGameOf(kind, { ...chosen, ...deck }), againstBots.bots, chosen.level));
    } catch (error) {
      // The server wants its passphrase, which the set-up page asks for.
      if (codeOf(error) === "FORBIDDEN") {
        passphrase.set("");
        rememberSetup(kind, { ...againstBots, ...deck });
        return navigate(path);
      }
      if (codeOf(error) !== "NOT_FOUND" || deck || !chosen.deckId) throw error;
      rememberSetup(kind, { deckId: null });
      throw new Error(t`the deck that you last used is gone, so your next game will use the default one`);
    }
  }

  return (
    <>
      <Button look="gold" aria-busy={busy} onClick={() => run(playBots)}>
        <Play /> {t`Play against bots`}
      </Button>
      <ButtonLink look="quiet" href={path} onClick={() => rememberSetup(kind, withFriends(setup))}>
        <Users /> {t`Play with friends`}
      </ButtonLink>
    </>
  );
}
