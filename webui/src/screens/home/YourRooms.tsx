import { ChevronRight } from "lucide-react";
import { Suspense } from "react";
import { Link } from "wouter";
import { lazyLoad } from "../../api/lazyLoad";
import { ButtonLink } from "../../kit/ui/Button";

const Usher = lazyLoad(async () => (await import("../rooms/Usher")).Usher);

/** Each costs a socket. */
const mostFollowed = 8;

type Room = { id: string; name: string; me: { organiser: boolean; plays: boolean } };

/** The player's rooms, from which a tournament may call them to a table. */
export function YourRooms({ rooms }: { rooms: Room[] }) {
  if (rooms.length === 0) return null;
  const followed = rooms.filter(({ me }) => me.plays).slice(0, mostFollowed);
  return (
    <section className="panel stack your-games" aria-labelledby="your-rooms">
      <h2 id="your-rooms">{t`Your rooms`}</h2>
      <ul className="plain-list table-list">
        {rooms.map(({ id, name, me }) => (
          <li key={id}>
            <Link href={`/r/${id}`}>
              <span className="table-list-names">
                <b>{name}</b>
              </span>{" "}
              <span className="table-list-state">{me.organiser ? t`Organiser` : t`Member`}</span>
              <ChevronRight />
            </Link>
          </li>
        ))}
      </ul>
      <Suspense>
        {followed.map(({ id }) => (
          <Usher key={id} roomId={id} />
        ))}
      </Suspense>
    </section>
  );
}

export function RoomOffer() {
  return (
    <section className="panel row room-offer" aria-labelledby="room-offer">
      <div>
        <h2 id="room-offer">{t`A class, a club or a family?`}</h2>
        <p className="soft">{t`A room has one code for everybody, standings and tournaments.`}</p>
      </div>
      <ButtonLink href="/join">{t`Join a room`}</ButtonLink>
      <ButtonLink href="/new/room">{t`Make a room`}</ButtonLink>
    </section>
  );
}
