import { useState } from "react";
import { send } from "../../api/client";
import { graphql, type VariablesOf } from "../../api/graphql";
import { useAction } from "../../api/useAction";
import { Button } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { Field } from "../../kit/ui/fields";
import { Notice } from "../../kit/ui/Notice";
import { AskFirst, Confirm, Rename, Toggle } from "./controls";
import { byName, type Member, peopleOf, type Room } from "./room";

const ChangeMember = graphql(`
  mutation ChangeMember($roomId: ID!, $memberId: ID!, $name: String, $muted: Boolean, $organiser: Boolean) {
    changeMember(roomId: $roomId, memberId: $memberId, name: $name, muted: $muted, organiser: $organiser) { id }
  }
`);
const RemoveMember = graphql(
  `mutation RemoveMember($roomId: ID!, $memberId: ID!) { removeMember(roomId: $roomId, memberId: $memberId) { id } }`,
);
const ReadmitMember = graphql(
  `mutation ReadmitMember($roomId: ID!, $memberId: ID!) { readmitMember(roomId: $roomId, memberId: $memberId) { id } }`,
);
const GivePlace = graphql(`
  mutation GivePlace($roomId: ID!, $memberId: ID!, $old: ID!) {
    givePlace(roomId: $roomId, memberId: $memberId, oldMemberId: $old) { id }
  }
`);

type Props = { room: Room; member: Member; onClose: () => void };

function OldPlace({ room, member, onClose }: Props) {
  const [oldId, choose] = useState("");
  const [asked, setAsked] = useState<Member>();
  const others = [...peopleOf(room), ...room.departed].filter(({ id }) => id !== member.id && id !== room.me.id);
  const give = (old: Member) => send(GivePlace, { roomId: room.id, memberId: member.id, old: old.id }).then(onClose);
  if (others.length === 0) return null;
  return (
    <details>
      <summary>{t`Lost their device and joined again?`}</summary>
      <div className="join-form row">
        <Field as="select" label={t`Their old name`} value={oldId} onChange={(event) => choose(event.target.value)}>
          <option value="">{t`Choose…`}</option>
          {others.sort(byName).map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Field>
        <Button disabled={!oldId} onClick={() => setAsked(others.find(({ id }) => id === oldId))}>
          {t`Give the old place`}
        </Button>
      </div>
      {asked && (
        <Confirm
          question={t`Are these the same person?`}
          yes={t`Give the place`}
          onYes={() => give(asked)}
          onClose={() => setAsked(undefined)}
        >
          {t`${member.name} takes the name and the results of ${asked.name}, whose old device is then out of the room. This cannot be undone.`}
        </Confirm>
      )}
    </details>
  );
}

function Departed({ room, member }: Props) {
  const { run, busy, problem } = useAction();
  if (!member.removed)
    return <p>{t`${member.name} can join with the room’s code, and then has their results back.`}</p>;
  const readmit = () => run(() => send(ReadmitMember, { roomId: room.id, memberId: member.id }));
  return (
    <>
      <p>{t`${member.name} was removed, and cannot join again until you let them.`}</p>
      <Notice tone="danger">{problem}</Notice>
      <Button look="primary" aria-busy={busy} onClick={readmit}>{t`Let back in`}</Button>
    </>
  );
}

function Present({ room, member, onClose }: Props) {
  const who = { roomId: room.id, memberId: member.id };
  const change = (to: Partial<VariablesOf<typeof ChangeMember>>) => send(ChangeMember, { ...who, ...to });
  const myself = member.id === room.me.id;
  return (
    <>
      <Rename key={member.name} label={t`Name`} name={member.name} onRename={(name) => change({ name })} />
      <Toggle
        label={t`Muted`}
        hint={t`Cannot chat or react at the room’s tables.`}
        checked={member.muted}
        onChange={(muted) => change({ muted })}
      />
      {!myself && (
        <Toggle
          label={t`Organiser`}
          hint={t`Can do all that you can, such as removing you or deleting the room.`}
          checked={member.organiser}
          onChange={(organiser) => change({ organiser })}
        />
      )}
      <OldPlace room={room} member={member} onClose={onClose} />
      {!myself && (
        <AskFirst
          label={t`Remove from the room`}
          look="danger"
          question={t`Remove ${member.name}?`}
          yes={t`Remove`}
          onYes={() => send(RemoveMember, who).then(onClose)}
        >
          {t`A bot takes over any game that they are playing here. They could join again as someone new, unless you lock the room or change its code.`}
        </AskFirst>
      )}
    </>
  );
}

/** What an organiser can do about one person. */
export function MemberDialog(props: Props) {
  const { member, onClose } = props;
  return (
    <Dialog title={member.name} onClose={onClose}>
      {member.plays || member.organiser ? <Present {...props} /> : <Departed {...props} />}
    </Dialog>
  );
}
