import { LogOut } from "lucide-react";
import { useState } from "react";
import { shareLink } from "../../api/invitation";
import { useServer } from "../../api/server";
import { type Game, hasCompany } from "../../kit/live/game";
import { useLive } from "../../kit/live/live";
import { riggedWarning, summaryOf } from "../../kit/live/summary";
import { Settings } from "../../kit/settings/Settings";
import { useLeave } from "../../kit/setup/seating";
import { Button } from "../../kit/ui/Button";
import { CopyField } from "../../kit/ui/CopyField";
import { Question } from "../../kit/ui/Dialog";
import { Notice } from "../../kit/ui/Notice";
import { hintCost } from "../../kit/ui/words";
import { SharersLeave } from "./SharersLeave";

function Leave({ game }: { game: Game }) {
  const [asking, setAsking] = useState(false);
  const { leave, problem } = useLeave(game.id);
  const yes = { children: t`Give up my seat`, look: "danger", onClick: leave } as const;

  return (
    <>
      <Button look="danger" onClick={() => setAsking(true)}>
        <LogOut /> {t`Leave the game`}
      </Button>
      {asking && (
        <Question title={t`Leave for good?`} no={t`Stay`} yes={yes} onClose={() => setAsking(false)}>
          <Notice tone="warning">{game.leavingLoses && t`Leaving now counts as a loss in your rating.`}</Notice>
          <Notice tone="warning">
            {game.inRoom &&
              !game.rigged &&
              t`Leaving gives you no points in the room’s standings, even if you are out.`}
          </Notice>
          <p>
            {t`You cannot have your seat back: a bot plays on for you, or the game ends if nobody else is here.`}{" "}
            {t`To take a break, just close the page.`}
          </p>
          {hasCompany(game) && <p>{t`If another player has gone, you can let a bot play for them after a minute.`}</p>}
          <Notice tone="danger">{problem}</Notice>
        </Question>
      )}
    </>
  );
}

export function TableMenu() {
  const { latest: game, sharing } = useLive();
  const server = useServer();
  return (
    <>
      <p className="soft">{summaryOf(game)}</p>
      <Notice>{game.hinted && !game.rigged && game.mySeat !== null && `${t`You took a hint.`} ${hintCost()}`}</Notice>
      <Notice tone="warning">{game.rigged && riggedWarning()}</Notice>
      {server && (
        <div className="field">
          <span className="field-label">{t`Anyone with this link can watch`}</span>
          <CopyField label={t`Link to this table`} value={shareLink(server, `/g/${game.id}`).url} />
        </div>
      )}
      {game.status === "PLAYING" && game.mySeat !== null && <Leave game={game} />}
      {game.status === "PLAYING" && sharing && <SharersLeave game={game} sharing={sharing} />}
      <h3 className="menu-settings">{t`Settings`}</h3>
      <Settings />
    </>
  );
}
