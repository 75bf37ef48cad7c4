import { LogOut } from "lucide-react";
import { useState } from "react";
import { useAction } from "../../api/useAction";
import { type Game, nameAt } from "../../kit/live/game";
import type { Sharing } from "../../kit/live/sharing";
import { leaveParty, useLeave } from "../../kit/setup/seating";
import { Button } from "../../kit/ui/Button";
import { Question } from "../../kit/ui/Dialog";
import { Notice } from "../../kit/ui/Notice";

/** Lets one of those who share the device leave, or all of them. */
export function SharersLeave({ game, sharing: { party, sharers } }: { game: Game; sharing: Sharing }) {
  const [asking, setAsking] = useState(false);
  const all = useLeave(game.id);
  const one = useAction();
  const yes = { children: t`We all leave`, look: "danger", onClick: all.leave } as const;
  const close = () => setAsking(false);

  return (
    <>
      <Button look="danger" onClick={() => setAsking(true)}>
        <LogOut /> {t`Leave the game`}
      </Button>
      {asking && (
        <Question title={t`Who leaves for good?`} no={t`Stay`} yes={yes} onClose={close}>
          <p>{t`A bot plays on for whoever leaves, or the game ends if nobody is left. To take a break, just close the page.`}</p>
          <div className="row">
            {sharers.length > 1 &&
              sharers.map(({ guest, seat }) => (
                <Button
                  key={seat}
                  look="danger"
                  onClick={() => one.run(() => leaveParty(game.id, party, guest).then(close))}
                >
                  <span>
                    <Trans>{nameAt(game, seat)} leaves</Trans>
                  </span>
                </Button>
              ))}
          </div>
          <Notice tone="danger">{one.problem ?? all.problem}</Notice>
        </Question>
      )}
    </>
  );
}
