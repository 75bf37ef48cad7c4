import "./Podium.css";
import { Crown } from "lucide-react";
import type { Standing } from "./room";
import { played } from "./Standings";

/** A step has room for this many of those who share it. */
const mostOnAStep = 4;

/** Places 1 to 3. A place that a tie has taken has no step. */
export function Podium({ standings }: { standings: Standing[] }) {
  // Nobody came.
  if (!standings.some(({ points }) => points > 0)) return null;
  return (
    <ol className="podium plain-list" aria-label={t`Podium`}>
      {[1, 2, 3].map((place) => {
        const sharing = played(standings).filter((standing) => standing.place === place);
        const [first] = sharing;
        if (!first) return null;
        const named = sharing.length > mostOnAStep ? sharing.slice(0, mostOnAStep - 1) : sharing;
        return (
          <li key={place} data-place={place} data-shared={sharing.length > 1}>
            <div className="podium-names">
              {place === 1 && <Crown fill="currentColor" />}
              {named.map(({ member }) => (
                <bdi key={member.id}>{member.name}</bdi>
              ))}
              {named.length < sharing.length && <span>{t`and ${sharing.length - named.length} more`}</span>}
            </div>
            <div className="podium-step">
              <b>{place}</b> {plural(Math.round(first.points * 10) / 10, { one: "# point", other: "# points" })}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
