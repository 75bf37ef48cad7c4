import { useState } from "react";
import { Button } from "../../kit/ui/Button";
import { useFew } from "./Panel";
import { Name, useSearch } from "./People";
import { byName, type Room } from "./room";

/** Who plays a round: all but those who rest, so that whoever joins meanwhile is in. */
export function usePlayers(room: Room, restingAtFirst: string[] = []) {
  const [resting, setResting] = useState(new Set(restingAtFirst));
  const playing = room.members.filter(({ id }) => !resting.has(id));
  const absent = playing.filter(({ here }) => !here).map(({ id }) => id);
  return {
    ids: playing.map(({ id }) => id),
    absent,
    resting,
    rest: (ids: string[]) => setResting(new Set(ids)),
    restAbsent: () => setResting(new Set([...resting, ...absent])),
  };
}

type Players = ReturnType<typeof usePlayers>;

export function RestAbsent({ players: { absent, restAbsent } }: { players: Players }) {
  if (absent.length === 0) return null;
  return (
    <Button onClick={restAbsent}>
      {plural(absent.length, { one: "Rest # who is not here", other: "Rest # who are not here" })}
    </Button>
  );
}

export function PlayerPicker({ room, players }: { room: Room; players: Players }) {
  const { resting, rest } = players;
  const [found, search] = useSearch([...room.members].sort(byName));
  const [shown, more] = useFew(found, 40);
  const toggle = (id: string) => rest(resting.has(id) ? [...resting].filter((each) => each !== id) : [...resting, id]);
  const away = room.members.filter(({ here }) => !here);
  return (
    <>
      <div className="row buttons">
        <Button onClick={() => rest([])}>{t`Everyone`}</Button>
        <Button onClick={() => rest(away.map(({ id }) => id))}>{t`Those here`}</Button>
        <Button onClick={() => rest(room.members.map(({ id }) => id))}>{t`Nobody`}</Button>
      </div>
      {search}
      <ul className="plain-list player-picker">
        {shown.map((member) => (
          <li key={member.id}>
            <label>
              <input type="checkbox" checked={!resting.has(member.id)} onChange={() => toggle(member.id)} />
              <Name member={member} />
            </label>
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}
