import { use, useMemo, useState } from "react";
import { useQuery } from "urql";
import { send } from "../../api/client";
import { graphql } from "../../api/graphql";
import { useAction } from "../../api/useAction";
import { type GameHome, Games } from "../../kit/games";
import { RulesForm } from "../../kit/setup/RulesForm";
import { usePreview } from "../../kit/setup/usePreview";
import { Button } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { Loading, Notice } from "../../kit/ui/Notice";
import { Panel } from "./Panel";
import { RoomDeckPicker } from "./RoomDeckPicker";
import type { Room } from "./room";
import { useRules } from "./useRules";

const SetHouseRules = graphql(
  `mutation SetHouseRules($roomId: ID!, $game: NewGame!) { setHouseRules(roomId: $roomId, game: $game) { id } }`,
);
const Summaries = graphql(`query HouseSummaries($id: ID!) { room(id: $id) { houseRules { kind summary } } }`);

function HouseForm({ room, game: { kind }, onKept }: { room: Room; game: GameHome; onKept: () => void }) {
  const rules = useRules(room, kind);
  const { run, busy, problem } = useAction();
  const { refusal } = usePreview(rules ? { kind, ...rules.value } : null);
  if (!rules) return <Loading />;
  const keep = () => send(SetHouseRules, { roomId: room.id, game: { kind, ...rules.value } }).then(onKept);
  return (
    <>
      <p className="soft">{t`The room’s tables and tournaments start from these. Whoever opens one can change them for it.`}</p>
      <RulesForm {...rules}>
        <RoomDeckPicker room={room} {...rules} />
      </RulesForm>
      <Notice tone="danger">{refusal ?? problem}</Notice>
      <Button look="primary" aria-busy={busy} onClick={() => run(keep)}>{t`Keep these rules`}</Button>
    </>
  );
}

export function RoomRules({ room }: { room: Room }) {
  const games = use(Games);
  const [changing, change] = useState<GameHome>();
  const close = () => change(undefined);
  const { organiser } = room.me;
  const kept = JSON.stringify(room.houseRules);
  // Asked again when the rules change.
  const context = useMemo(() => ({ kept }), [kept]);
  const [{ data }] = useQuery({
    query: Summaries,
    variables: { id: room.id },
    context,
    pause: room.houseRules.length === 0,
  });

  function summaryOf(game: GameHome) {
    const ofGame = ({ kind }: { kind: string }) => kind === game.kind;
    return room.houseRules.some(ofGame) ? data?.room?.houseRules.find(ofGame)?.summary.join(" · ") : t`The usual rules`;
  }

  if (!organiser && room.houseRules.length === 0) return null;
  return (
    <Panel title={t`House rules`}>
      <ul className="plain-list room-list">
        {games.map((game) => (
          <li key={game.kind}>
            <div>
              <b>{game.title}</b> <small className="soft">{summaryOf(game)}</small>
            </div>
            {organiser && (
              <Button
                aria-label={t`Change the rules of ${game.title}`}
                aria-haspopup="dialog"
                onClick={() => change(game)}
              >
                {t`Change`}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {changing && (
        <Dialog title={t`House rules of ${changing.title}`} onClose={close}>
          <HouseForm room={room} game={changing} onKept={close} />
        </Dialog>
      )}
    </Panel>
  );
}
