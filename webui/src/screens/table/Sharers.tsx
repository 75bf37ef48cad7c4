import { type Dispatch, type SetStateAction, useEffect } from "react";
import { currentGuest, type Guest, playAs } from "../../api/guest";
import { keepParty, type Party } from "../../api/party";
import type { Game } from "../../kit/live/game";
import type { Sharer } from "../../kit/live/sharing";
import { useLiveGame } from "./useLiveGame";

/** By guest's key: null for one who has no seat, and nothing until that is known. */
export type Reports = Record<string, Sharer | null | undefined>;

type Report = Dispatch<SetStateAction<Reports>>;

function Follower({ id, guest, report }: { id: string; guest: Guest; report: Report }) {
  const { showing, playback, connection } = useLiveGame(id, { guest });
  const seat = showing?.latest.mySeat;
  const lost = connection === "lost";
  useEffect(() => {
    if (seat === undefined) return;
    const tell = (sharer?: Sharer | null) => report((reports) => ({ ...reports, [guest.key]: sharer }));
    tell(seat === null ? null : { guest, seat, playback, lost });
    return () => tell(undefined);
  }, [guest, seat, playback, lost, report]);
  return null;
}

type Props = { game: Game; party: Party; reports: Reports; report: Report };

/** Follows the game as each of a party, so that each is present at it and has their cards ready. It shows nothing. */
export function Sharers({ game, party, reports, report }: Props) {
  const heard = party.guests.every(({ key }) => reports[key] !== undefined);
  const seated = party.guests.flatMap(({ key }) => reports[key] ?? []);

  useEffect(() => {
    if (!heard) return;
    // The tab acts for them all, so it must be one who has a seat, and the host if that is one of them.
    const acting =
      seated.find(({ seat }) => game.status === "WAITING" && seat === game.host) ??
      seated.find(({ guest }) => guest.key === currentGuest()?.key) ??
      seated[0];
    if (acting && acting.guest.key !== currentGuest()?.key) playAs(acting.guest);
    // A rematch is for those who finished.
    if (game.status === "FINISHED" && seated.length < party.guests.length) {
      keepParty(game.id, { ...party, guests: seated.map(({ guest }) => guest) });
    }
  });

  return party.guests.map((guest) => <Follower key={guest.key} id={game.id} guest={guest} report={report} />);
}
