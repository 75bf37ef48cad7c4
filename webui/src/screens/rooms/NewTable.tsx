import type { ReactNode } from "react";
import { Redirect, useLocation, useSearchParams } from "wouter";
import type { GameKind } from "../../api/graphql";
import { useAction } from "../../api/useAction";
import { ActionBar } from "../../kit/page/ActionBar";
import { Page } from "../../kit/page/Page";
import { WayBack } from "../../kit/page/WayBack";
import { RulesForm } from "../../kit/setup/RulesForm";
import { openTable } from "../../kit/setup/seating";
import { usePreview } from "../../kit/setup/usePreview";
import { Button } from "../../kit/ui/Button";
import { Loading, Notice } from "../../kit/ui/Notice";
import { RoomDeckPicker } from "./RoomDeckPicker";
import { RoomGate } from "./RoomGate";
import type { Room } from "./room";
import { useUsher } from "./Usher";
import { useRules } from "./useRules";

function TableForm({ room, kind, connection }: { room: Room; kind: GameKind; connection: ReactNode }) {
  useUsher(room.myTable);
  const [, navigate] = useLocation();
  const deckId = useSearchParams()[0].get("deck");
  const rules = useRules(room, kind, deckId ? { deckId } : {});
  const { refusal } = usePreview(rules ? { kind, ...rules.value } : null);
  const { run, busy, problem } = useAction();
  if (!rules) return <Loading />;
  const open = async () =>
    navigate(await openTable({ kind, ...rules.value, roomId: room.id }, 0, "MEDIUM"), { replace: true });
  const title = t`Set up ${rules.told.title}`;
  return (
    <Page title={title} narrow>
      <div className="room-connection">{connection}</div>
      <div>
        <WayBack room={room} />
        <h1>{title}</h1>
        <p className="soft">{t`Everyone in the room can sit down. You can add bots while you wait.`}</p>
      </div>
      <div className="panel">
        <RulesForm {...rules}>
          <RoomDeckPicker room={room} {...rules} />
        </RulesForm>
      </div>
      <ActionBar>
        <Notice tone="danger">{refusal ?? problem}</Notice>
        <Button
          look="primary"
          aria-busy={busy}
          disabled={Boolean(refusal)}
          onClick={() => run(open)}
        >{t`Open the table`}</Button>
      </ActionBar>
    </Page>
  );
}

/** The set-up of a table in a room, which has its own names and players and so asks only for rules. */
export function NewTable({ id, kind }: { id: string; kind: GameKind }) {
  return (
    <RoomGate id={id}>
      {(room, connection) =>
        room.me.plays ? (
          <TableForm room={room} kind={kind} connection={connection} />
        ) : (
          <Redirect replace href={`/r/${id}`} />
        )
      }
    </RoomGate>
  );
}
