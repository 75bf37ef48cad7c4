import type { BotLevel } from "../../api/graphql";
import { Choice } from "../../kit/ui/fields";

export function LevelChoice({ value, onChange }: { value: BotLevel; onChange: (level: BotLevel) => void }) {
  const levels = [
    { value: "EASY", label: t`Easy`, hint: t`Gentle enough for a child.` },
    { value: "MEDIUM", label: t`Medium`, hint: t`Plays by rules of thumb.` },
    { value: "HARD", label: t`Hard`, hint: t`Remembers the cards and thinks ahead.` },
  ] as const;
  const hint = levels.find((level) => level.value === value)?.hint;
  return <Choice label={t`Bots’ level`} hint={hint} options={levels} value={value} onChange={onChange} />;
}
