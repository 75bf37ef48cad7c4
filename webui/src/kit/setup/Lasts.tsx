import { Hourglass } from "lucide-react";

function roughly(minutes: number) {
  if (minutes >= 90) return plural(Math.round(minutes / 60), { one: "About # hour", other: "About # hours" });
  const step = minutes < 10 ? 1 : 5;
  return plural(Math.round(minutes / step) * step, { one: "About # minute", other: "About # minutes" });
}

/** How long a game takes. It keeps its line while that is not known. */
export function Lasts({ minutes }: { minutes?: number }) {
  return (
    <p className="lasts soft" role="status">
      {minutes !== undefined && (
        <>
          <Hourglass /> {roughly(minutes)}
        </>
      )}
    </p>
  );
}
