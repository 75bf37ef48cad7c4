import { type Game, hasCompany } from "../../kit/live/game";
import { rememberSetup, setupPath } from "../../kit/setup/setup";
import { ButtonLink } from "../../kit/ui/Button";

/** Against several bots, a player can be out before ever choosing. */
export function FewerBots({ game }: { game: Game }) {
  const knockedOut = game.seats[game.mySeat ?? -1]?.cardCount === 0;
  if (!knockedOut || hasCompany(game) || game.seats.length === 2) return null;
  return (
    <ButtonLink href={setupPath(game.kind)} onClick={() => rememberSetup(game.kind, { seats: 2, bots: 1 })}>
      {t`Play one bot, for more turns`}
    </ButtonLink>
  );
}
