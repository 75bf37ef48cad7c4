import { Play, Users } from "lucide-react";
import { type ReactNode, useId } from "react";
import { Link, useLocation } from "wouter";
import { codeOf } from "../../api/errors";
import type { GameKind } from "../../api/graphql";
import { passphrase } from "../../api/server";
import { useAction } from "../../api/useAction";
import { openTable } from "../../kit/setup/seating";
import {
  againstBots,
  fullGameRounds,
  newGameOf,
  rememberSetup,
  type Setup,
  setupPaths,
  useSetup,
  withFriends,
} from "../../kit/setup/setup";
import { Button, ButtonLink } from "../../kit/ui/Button";
import { Notice } from "../../kit/ui/Notice";
import { count, gameNames } from "../../kit/ui/words";

function lengthOf(kind: GameKind, { targetScore, roundLimit }: Setup) {
  if (kind === "CRAZY_EIGHTS") return targetScore === 1 ? "one round" : `to ${targetScore} points`;
  return roundLimit === fullGameRounds ? "to the last card" : count(roundLimit, "round");
}

type Props = { kind: GameKind; art: ReactNode; children: ReactNode };

export function GameOffer({ kind, art, children }: Props) {
  const [, navigate] = useLocation();
  const setup = useSetup(kind);
  const { run, busy, problem } = useAction();
  const titleId = useId();
  const bots = setup.seats - 1;

  const expectBots = () => rememberSetup(kind, againstBots(setup.seats));

  async function playBots() {
    try {
      navigate(await openTable(newGameOf(kind, setup), bots, setup.level));
    } catch (error) {
      // The server wants its passphrase, which the set-up page asks for.
      if (codeOf(error) === "FORBIDDEN") {
        passphrase.set("");
        expectBots();
        return navigate(setupPaths[kind]);
      }
      if (codeOf(error) !== "NOT_FOUND" || !setup.deckId) throw error;
      rememberSetup(kind, { deckId: null });
      throw new Error("the deck that you last used is gone, so your next game will use the default one");
    }
  }

  return (
    <section className="offer felt" aria-labelledby={titleId}>
      <div className="offer-art" aria-hidden="true">
        {art}
      </div>
      <div className="offer-words">
        <h2 id={titleId}>{gameNames[kind]}</h2>
        <p>{children}</p>
      </div>
      <div className="offer-actions">
        <Button look="gold" aria-busy={busy} onClick={() => run(playBots)}>
          <Play /> Play against bots
        </Button>
        <ButtonLink look="quiet" href={setupPaths[kind]} onClick={() => rememberSetup(kind, withFriends(setup))}>
          <Users /> Play with friends
        </ButtonLink>
      </div>
      <small>
        {count(bots, `${setup.level.toLowerCase()} bot`)}, {lengthOf(kind, setup)}
        <Link href={setupPaths[kind]} onClick={expectBots}>
          Change
        </Link>
      </small>
      <Notice tone="danger">{problem}</Notice>
    </section>
  );
}
