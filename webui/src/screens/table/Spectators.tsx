import { Eye } from "lucide-react";
import { useLive } from "../../kit/live/live";

export function Spectators() {
  const { spectators } = useLive();
  if (spectators === 0) return null;
  const label = t`${spectators} watching`;
  return (
    <span className="spectators" role="img" aria-label={label} title={label}>
      <Eye /> {spectators}
    </span>
  );
}
