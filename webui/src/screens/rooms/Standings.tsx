import { i18n } from "@lingui/core";
import { Download } from "lucide-react";
import { useState } from "react";
import { Button } from "../../kit/ui/Button";
import { download } from "../../kit/ui/download";
import { Choice } from "../../kit/ui/fields";
import { standingsCsv } from "./csv";
import { Panel, useFew } from "./Panel";
import type { Room, Standing } from "./room";

export const pointsOf = ({ points }: Standing) => i18n.number(points, { maximumFractionDigits: 1 });

export const played = (standings: Standing[]) => standings.filter(({ games }) => games > 0);

type Props = { room: Room; title: string; standings: Standing[] };

export function CsvButton({ room, title, standings }: Props) {
  const csv = () =>
    standingsCsv(
      [t({ message: "Place", comment: "Rank in the standings." }), t`Name`, t`Points`, t`Games`, t`Wins`],
      standings,
    );
  return (
    <Button look="quiet" onClick={() => download(`${room.name} - ${title}.csv`, "text/csv;charset=utf-8", csv())}>
      <Download /> {t`Download CSV`}
    </Button>
  );
}

/** The leaders and the viewer, with the rest a tap away. */
export function StandingsSheet({ room, title, standings }: Props) {
  const mine = ({ member }: Standing) => member.id === room.me.id;
  const [shown, more] = useFew(played(standings), 10, mine);
  return (
    <>
      <table className="standings" aria-label={title}>
        <thead>
          <tr>
            <th scope="col" aria-label={t({ message: "Place", comment: "Rank in the standings." })}>
              #
            </th>
            <th scope="col">{t`Name`}</th>
            <th scope="col">{t`Games`}</th>
            <th scope="col">{t`Wins`}</th>
            <th scope="col">{t`Points`}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((standing) => (
            <tr key={standing.member.id} aria-current={mine(standing) || undefined}>
              <td>
                <span className="place" data-place={standing.place}>
                  {standing.place}
                </span>
              </td>
              <th scope="row">
                <bdi>{standing.member.name}</bdi>
              </th>
              <td>{standing.games}</td>
              <td>{standing.wins}</td>
              <td>{pointsOf(standing)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className="row room-more">
        {more}
        <CsvButton room={room} title={title} standings={standings} />
      </div>
    </>
  );
}

export function Standings({ room }: { room: Room }) {
  const [span, setSpan] = useState<"season" | "all">("season");
  const seasonal = span === "season" && room.season > 1;
  const standings = seasonal ? room.seasonStandings : room.standings;
  const season = t`Season ${room.season}`;
  return (
    <Panel title={t`Standings`}>
      {room.season > 1 && (
        <Choice
          label={<span className="visually-hidden">{t`Games counted`}</span>}
          hint={seasonal && t`Since ${i18n.date(room.seasonBegan, { dateStyle: "long" })}`}
          value={span}
          options={[
            { value: "season", label: season },
            { value: "all", label: t`All time` },
          ]}
          onChange={setSpan}
        />
      )}
      {played(standings).length > 0 ? (
        <StandingsSheet room={room} title={seasonal ? season : t`All time`} standings={standings} />
      ) : (
        <p className="soft">{t`No game has finished yet. Each gives up to 100 points, by how many players you beat.`}</p>
      )}
    </Panel>
  );
}
