import type { BotLevel } from "../../api/graphql";
import { Choice } from "../../kit/ui/fields";
import { levelNames } from "../../kit/ui/words";

const hints: Record<BotLevel, string> = {
  EASY: "Gentle enough for a child.",
  MEDIUM: "Plays by rules of thumb.",
  HARD: "Remembers the cards and thinks ahead.",
};

const options = (["EASY", "MEDIUM", "HARD"] as const).map((value) => ({ value, label: levelNames[value] }));

export function LevelChoice({ value, onChange }: { value: BotLevel; onChange: (level: BotLevel) => void }) {
  return <Choice label="Bots’ level" hint={hints[value]} options={options} value={value} onChange={onChange} />;
}
