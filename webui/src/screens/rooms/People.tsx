import { ChevronRight, VolumeOff } from "lucide-react";
import { useState } from "react";
import { ReportButton } from "../../kit/report/ReportButton";
import { Button } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { Field } from "../../kit/ui/fields";
import { MemberDialog } from "./MemberDialog";
import { Panel, useFew } from "./Panel";
import { byName, type Member, peopleOf, type Room } from "./room";

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** Narrows a list of people by name, once it is too long to take in. */
export function useSearch(people: Member[]) {
  const [sought, seek] = useState("");
  const field = (people.length > 12 || sought !== "") && (
    <Field label={t`Find a name`} type="search" value={sought} onChange={(event) => seek(event.target.value)} />
  );
  return [people.filter(({ name }) => plain(name).includes(plain(sought))), field] as const;
}

export function Name({ member }: { member: Member }) {
  return (
    <span className="member" data-here={member.here}>
      <bdi>{member.name}</bdi>
      {!member.here && <span className="visually-hidden">{t`(not here)`}</span>}
    </span>
  );
}

function roleOf({ organiser, plays, removed }: Member) {
  if (organiser) return t`Organiser`;
  if (removed) return t`Removed`;
  return plays ? null : t({ message: "Left", comment: "Of a player who has left." });
}

function Register({ room }: { room: Room }) {
  const everyone = [...peopleOf(room).sort(byName), ...room.departed];
  const [found, search] = useSearch(everyone);
  const [shown, more] = useFew(found, 60);
  const [chosenId, choose] = useState<string>();
  const chosen = everyone.find(({ id }) => id === chosenId);
  return (
    <>
      {search}
      <ul className="plain-list register">
        {shown.map((member) => (
          <li key={member.id}>
            <button type="button" aria-haspopup="dialog" onClick={() => choose(member.id)}>
              <Name member={member} /> {member.muted && <VolumeOff role="img" aria-label={t`Muted`} />}
              <small className="soft">{roleOf(member)}</small>
              <ChevronRight />
            </button>
          </li>
        ))}
      </ul>
      {found.length === 0 && <p className="soft">{t`Nobody has that name.`}</p>}
      {more}
      {chosen && <MemberDialog room={room} member={chosen} onClose={() => choose(undefined)} />}
    </>
  );
}

export function People({ room }: { room: Room }) {
  const people = peopleOf(room).sort((a, b) => Number(b.here) - Number(a.here) || byName(a, b));
  const [shown, more] = useFew(people, 36);
  const [managing, setManaging] = useState(false);
  const manage = <Button aria-haspopup="dialog" onClick={() => setManaging(true)}>{t`Manage`}</Button>;
  return (
    <Panel title={t`People`} aside={room.me.organiser && manage}>
      <ul className="plain-list row members">
        {shown.map((member) => (
          <li key={member.id}>
            <Name member={member} /> {member.organiser && <small className="soft">{t`Organiser`}</small>}
          </li>
        ))}
      </ul>
      {more}
      <ReportButton room={room} members={people.filter(({ id }) => id !== room.me.id).sort(byName)} />
      {managing && room.me.organiser && (
        <Dialog title={t`Manage people`} onClose={() => setManaging(false)}>
          <Register room={room} />
        </Dialog>
      )}
    </Panel>
  );
}
